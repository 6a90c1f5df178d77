// Scrolls a window of recycled bricks up a staircase that gets harder, as far as row 10^12.

#include <seedmason/pool.hpp>
#include <seedmason/staircase.hpp>

#include <cstdint>
#include <iostream>
#include <list>
#include <string>

namespace sm = seedmason;

/// Stands for an engine's sprite, which is costly to make.
struct sprite {
    sm::brick brick;
    std::string label;
};

sm::staircase_options rising_difficulty() {
    sm::staircase_stage warm_up;
    warm_up.fixed = true;

    sm::staircase_stage climb;
    climb.first_row = 20;
    climb.runs = {2, 5};
    climb.items = {{"coin", 1, {3, 5}}};

    sm::staircase_stage frantic;
    frantic.first_row = 200;
    frantic.turn_chance = 0.45;
    frantic.items = {{"coin", 1, {3, 5}}, {"trap", 2}};
    frantic.item_chance = 0.5;
    frantic.item_gap = 2;

    return {9, {warm_up, climb, frantic}};
}

class climber {
public:
    explicit climber(const char* seed) : rng_{seed} {}

    /// Recycles the bricks that have left the screen, and lays those that have come into view.
    void move_camera_up_to(std::int64_t row) {
        camera_row_ = row;
        while (!window_.empty() && window_.front()->brick.row < row) {
            sprites_.release(window_.front());
            window_.pop_front();
        }
        if (stairs_.row() < row) {
            stairs_.skip_to(row).value();
        }
        while (stairs_.row() < row + rows_on_screen) {
            sprite* shown = sprites_.acquire();
            shown->brick = stairs_.next(rng_); // Only the first brick draws from the rng.
            shown->label += stairs_.item_name(shown->brick);
            window_.push_back(shown);
        }
    }

    void draw() const {
        std::cout << "Row " << camera_row_ << ", with " << sprites_.size() + sprites_.spares()
                  << " sprites ever made\n";
        const sm::viewport terminal{{2, 0}, {4, 1}};
        for (auto shown = window_.rbegin(); shown != window_.rend(); ++shown) {
            const sm::vec2 at = sm::world_position((*shown)->brick, camera_row_, terminal);
            std::cout << std::string(static_cast<std::size_t>(at.x), ' ') << "[==] " << (*shown)->label
                      << '\n';
        }
    }

private:
    static constexpr int rows_on_screen = 10;

    sm::rng rng_;
    sm::staircase stairs_ = *sm::staircase::create(rising_difficulty());
    sm::recycler<sprite> sprites_{[] { return sprite{}; }, [](sprite& hidden) { hidden.label.clear(); }};
    sm::pool_arena arena_; // Before the list, so that it outlives it.
    std::list<sprite*, sm::pool_allocator<sprite*>> window_{arena_};
    std::int64_t camera_row_ = 0;
};

int main(int argc, char** argv) {
    climber game{argc > 1 ? argv[1] : "42"};
    for (int row = 0; row <= 300; ++row) {
        game.move_camera_up_to(row);
        if (row % 150 == 0) {
            game.draw();
        }
    }
    game.move_camera_up_to(1'000'000'000'000);
    game.draw();
}
