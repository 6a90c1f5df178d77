// Compares what `create` says with a search of every arrangement, on tiny boards.

#include "expect.hpp"

namespace board_tests {

/// Tries every start, exit and place for each object, and asks the checker about each board.
class brute_force {
public:
    explicit brute_force(const sm::board_options& options) : options_{options} {}

    bool finds_a_board() {
        const sm::cell_mask given =
            options_.floor.value_or(*sm::cell_mask::filled(options_.columns, options_.rows));
        bool found = false;
        given.for_each_cell([&](sm::point start) {
            given.for_each_cell(
                [&](sm::point exit) { found = found || (start != exit && try_frame(given, start, exit)); });
        });
        return found;
    }

private:
    bool try_frame(const sm::cell_mask& given, sm::point start, sm::point exit) {
        const bool exit_is_fixed = options_.exit.place == sm::exit_place::given_cell ||
                                   (options_.exit.place == sm::exit_place::far_corner &&
                                    given.test({given.columns() - 1, given.rows() - 1}));
        const walk reach{given, {start}, options_.moves, exit_is_fixed ? only(given, exit) : sm::cell_mask{}};
        sm::cell_mask floor = given;
        given.for_each_cell([&](sm::point cell) { floor.set(cell, reach.steps(cell) >= 0); });
        sm::board_snapshot saved;
        saved.columns = given.columns();
        saved.rows = given.rows();
        saved.floor = sm::detail::mask_to_words(floor);
        saved.ways = sm::detail::ways_of(options_.moves);
        saved.start_x = start.x;
        saved.start_y = start.y;
        saved.exit_x = exit.x;
        saved.exit_y = exit.y;
        for (const sm::object_kind& kind : options_.kinds) {
            sm::detail::save_kind({kind.name, kind.blocks, 1, kind.count.high * kind.group.high, 0,
                                   kind.footprint, kind.approachable, kind.avoidable,
                                   options_.find_kind(kind.opened_by)},
                                  saved);
        }
        auto board = sm::board::restore(sm::detail::sealed(saved));
        return board && floor_fault(options_, *board).empty() && fill(*board, 0, 0);
    }

    /// Places the rest of `kind` at `first` or later, and then the later kinds. A footprint may start
    /// outside.
    bool fill(sm::board& board, int kind, int first) {
        if (kind == static_cast<int>(board.kinds().size())) {
            return structure_fault(board).empty() && rule_fault(options_, board).empty();
        }
        if (board.kinds()[kind].placed == board.kinds()[kind].wanted) {
            return fill(board, kind + 1, 0);
        }
        const int width = board.columns() + 2;
        for (int place = first; place < width * board.rows(); ++place) {
            const sm::point position{place % width - 2, place / width};
            const std::vector<sm::point> cells = cells_of(board, {position, kind});
            const auto is_free = [&](sm::point cell) {
                return board.floor().test(cell) && !board.kind_at(cell) && cell != board.start() &&
                       cell != board.exit();
            };
            if (std::all_of(cells.begin(), cells.end(), is_free)) {
                board.add(kind, position).value();
                const bool found = fill(board, kind, place + 1);
                board.remove(cells.front()).value();
                if (found) {
                    return true;
                }
            }
        }
        return false;
    }

    const sm::board_options& options_;
};

void compare_with_brute_force(int rounds) {
    int proved = 0;
    int accepted = 0;
    int missed = 0;
    for (int round = 0; round < rounds; ++round) {
        INFO("round " << round);
        sm::rng rng{round};
        sm::board_options options = random_designed_options(rng, {2, 3}, 2, 2);
        options.margin = 0;
        for (sm::object_kind& kind : options.kinds) {
            kind.count = {kind.count.high};
            kind.group = {std::min(kind.group.high, 2)};
            kind.best_effort = false;
            kind.density.reset();
        }
        // A random start is drawn from the largest region, which the search does not know.
        if (options.floor) {
            options.floor = sm::largest_region(*options.floor, options.moves);
        }
        const auto generator = sm::board_generator::create(options);
        const sm::errc code = generator ? sm::errc{} : generator.error().code;
        if (code != sm::errc::invalid_argument) {
            const bool exists = brute_force{options}.finds_a_board();
            REQUIRE((exists || !generator));
            REQUIRE((!exists || code != sm::errc::impossible));
            accepted += generator ? 1 : 0;
            proved += code == sm::errc::impossible ? 1 : 0;
            missed += exists && !generator ? 1 : 0;
        }
    }
    CHECK(accepted > rounds / 5);
    CHECK(proved > rounds / 5);
    CHECK(missed <= rounds / 500);
}

TEST_CASE("impossible is a proof, and options that have a board are accepted") {
    compare_with_brute_force(1500);
}

TEST_CASE("impossible is a proof, at length", "[.soak]") {
    compare_with_brute_force(20'000);
}

} // namespace board_tests
