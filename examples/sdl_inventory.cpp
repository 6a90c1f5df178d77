// A playable inventory in an SDL2 game loop: spawn, drag, turn and sort items.
//
// Usage: sdl_inventory [SEED]. It prints the game's state after each key press and click.

#include <seedmason/core/viewport.hpp>
#include <seedmason/polyomino.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sm = seedmason;

namespace {

// The game, which knows nothing of SDL.

/// The item in the player's hand. One from the bag stays there until it is put down.
struct held_item {
    sm::polyomino shape;
    sm::pose pose;
    sm::point grip; ///< The grid cell that the player holds it by.
    std::uint32_t tag;
    sm::item_id id;
};

struct game {
    sm::rng rng;
    sm::inventory bag = *sm::inventory::create(*sm::cell_mask::parse(
        "..######../.########./##########/##########/##########/##########/.########."));
    std::vector<sm::polyomino> loot = sm::tetrominoes();
    std::optional<held_item> hand;
    std::string status = "PRESS SPACE FOR AN ITEM";

    explicit game(const char* seed) : rng{seed} {
        for (const char* drawing : {"##", "#.#/###", "###/.#./.#.", "##/##/##"}) {
            loot.push_back(*sm::polyomino::parse(drawing));
        }
        sm::fill_randomly(bag, loot, rng, {6}).value();
    }

    void spawn() {
        const auto tag = static_cast<std::uint32_t>(rng.below(loot.size()));
        const sm::pose middle{{4, 3}};
        const sm::point centre{loot[tag].width() / 2, loot[tag].height() / 2};
        hand = {loot[tag], middle, loot[tag].to_grid(centre, middle), tag, sm::no_id};
        status = "FIND IT A PLACE";
    }

    void pick_up(sm::point cell) {
        if (const sm::item_id id = bag.item_at(cell)) {
            hand = {bag.item(id).shape, bag.item(id).pose, cell, bag.item(id).tag, id};
            status = "DRAGGING";
        }
    }

    /// The grip may go one cell past the bag, so the item always stays in sight.
    void carry_to(sm::point cell) {
        cell = {std::clamp(cell.x, -1, bag.columns()), std::clamp(cell.y, -1, bag.rows())};
        hand->pose.position = hand->pose.position + (cell - hand->grip);
        hand->grip = cell;
    }

    void turn(int turns) { hand->pose = hand->shape.turned_about(hand->pose, hand->grip, turns); }

    /// An item that does not fit stays in the hand, or goes back if it came from the bag.
    void put_down() {
        const bool fits = bag.apply({hand->id ? sm::edit::move(hand->id, hand->pose)
                                              : sm::edit::place(hand->shape, hand->pose, hand->tag)})
                              .has_value();
        status = fits ? "PUT DOWN" : "IT DOES NOT FIT THERE";
        if (fits || hand->id) {
            hand.reset();
        }
    }

    void make_room() {
        const auto plan = sm::plan_insert(bag, hand->shape, hand->tag);
        if (plan && bag.apply(plan->edits)) {
            status = "ITEMS MOVED TO FIT IT IN - " + std::to_string(plan->edits.size() - 1);
            hand.reset();
        } else {
            status = "NO ROOM FOUND";
        }
    }

    void throw_away() {
        status = !hand->id || bag.remove(hand->id) ? "THROWN AWAY" : status;
        hand.reset();
    }

    void sort() {
        const auto moves = sm::plan_sort(bag);
        status = moves && bag.apply(*moves) ? "SORTED" : "LEFT AS IT WAS";
    }

    void print() const {
        std::printf("%s | hand", status.c_str());
        if (hand) {
            std::printf(" %d,%d,%d %s", hand->grip.x, hand->grip.y, hand->pose.turns,
                        bag.can_place(hand->shape, hand->pose, hand->id) ? "fits" : "conflicts");
        }
        std::printf(" | bag");
        for (const sm::inventory_item& item : bag.items()) {
            const sm::shape_cells cells = item.cells();
            std::printf(" %d,%d,%d", (*cells.begin()).x, (*cells.begin()).y, item.pose.turns);
        }
        std::printf("\n");
        std::fflush(stdout);
    }
};

// Drawing.

constexpr int window_width = 900;
constexpr int window_height = 600;
constexpr int cell_size = 52;
constexpr sm::viewport view{{56, 476}, {cell_size, cell_size}, sm::direction::minus_y};

constexpr Uint32 backdrop = 0x1b2130, panel = 0x272f43, muted = 0x8e9ab8, ink = 0xeef1f8, alarm = 0xf03e3e;
constexpr std::array<Uint32, 11> loot_colours{0x55d3d0, 0x5fb3f5, 0xf5b061, 0xf6dd6b, 0x6fd49a, 0xb894f6,
                                              0xf5a3d0, 0xb5d95c, 0x8b9cf9, 0xd9b38c, 0xc3cde3};

class painter {
public:
    explicit painter(SDL_Renderer* renderer) : renderer_{renderer} {
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    }

    void draw(const game& state, double seconds_passed) {
        fill({0, 0, window_width, window_height}, backdrop);
        write("BACKPACK", 60, 36, 4, ink);
        write(std::to_string(state.bag.free_cells().count()) + " FREE", 490, 50, 2, muted);
        write(state.status, 60, 548, 2, ink);
        draw_keys();
        state.bag.usable_cells().for_each_cell(
            [&](sm::point cell) { fill(square(view.centre_of(cell), 2), panel); });
        for (const sm::inventory_item& item : state.bag.items()) {
            const bool is_held = state.hand && state.hand->id == item.id;
            draw_shape(item.shape.oriented(item.pose), glide(item, seconds_passed), loot_colours[item.tag],
                       is_held ? 50 : 255);
        }
        if (state.hand) {
            draw_hand(state.bag, *state.hand);
        }
        SDL_RenderPresent(renderer_);
    }

private:
    void fill(SDL_Rect area, Uint32 colour, Uint8 opacity = 255) {
        SDL_SetRenderDrawColor(renderer_, static_cast<Uint8>(colour >> 16), static_cast<Uint8>(colour >> 8),
                               static_cast<Uint8>(colour), opacity);
        SDL_RenderFillRect(renderer_, &area);
    }

    static SDL_Rect square(sm::vec2 centre, int inset) {
        const int half = cell_size / 2 - inset;
        return {static_cast<int>(SDL_lround(centre.x)) - half, static_cast<int>(SDL_lround(centre.y)) - half,
                2 * half, 2 * half};
    }

    /// Where to draw an item's bottom left cell. It eases towards its place, so the eye can follow a sort.
    sm::vec2 glide(const sm::inventory_item& item, double seconds_passed) {
        const sm::vec2 target = view.centre_of(item.pose.position);
        sm::vec2& shown = shown_at_.try_emplace(item.id, target).first->second;
        const double share = std::min(1.0, 20 * seconds_passed);
        shown = {shown.x + (target.x - shown.x) * share, shown.y + (target.y - shown.y) * share};
        return shown;
    }

    /// Squares, joined by bridges across the gaps between them.
    void draw_shape(const sm::polyomino& shape, sm::vec2 corner, Uint32 colour, Uint8 opacity,
                    int inset = 3) {
        for (const sm::point cell : shape.cells()) {
            const sm::vec2 centre{corner.x + cell.x * cell_size, corner.y - cell.y * cell_size};
            const SDL_Rect body = square(centre, inset);
            const bool right = shape.contains(cell + sm::point{1, 0});
            const bool below = shape.contains(cell + sm::point{0, -1});
            const bool between = right && below && shape.contains(cell + sm::point{1, -1});
            const int gap = 2 * inset;
            fill({body.x, body.y, body.w + (right ? gap : 0), body.h}, colour, opacity);
            if (below) {
                fill({body.x, body.y + body.h, body.w + (between ? gap : 0), gap}, colour, opacity);
            }
            fill(square(centre, 19), backdrop, opacity / 7);
        }
    }

    void draw_hand(const sm::inventory& bag, const held_item& hand) {
        const sm::polyomino lying = hand.shape.oriented(hand.pose);
        draw_shape(lying, view.centre_of(hand.pose.position), ink, 255, 5);
        draw_shape(lying, view.centre_of(hand.pose.position), loot_colours[hand.tag], 255, 8);
        for (const sm::cell_verdict verdict : bag.preview(hand.shape, hand.pose, hand.id)) {
            if (verdict.state != sm::cell_state::free) {
                const SDL_Rect cell = square(view.centre_of(verdict.cell), 0);
                SDL_RenderSetClipRect(renderer_, &cell);
                draw_shape(lying, view.centre_of(hand.pose.position), alarm, 255, 8);
            }
        }
        SDL_RenderSetClipRect(renderer_, nullptr);
        fill(square(view.centre_of(hand.grip), 22), backdrop);
    }

    void draw_keys() {
        constexpr std::array<std::array<std::string_view, 2>, 7> keys{{{"SPACE", "SPAWN OR PUT DOWN"},
                                                                       {"W A S D", "MOVE"},
                                                                       {"Q E", "TURN"},
                                                                       {"MOUSE", "DRAG"},
                                                                       {"F", "MAKE ROOM FOR IT"},
                                                                       {"X", "THROW AWAY"},
                                                                       {"R", "SORT THE BAG"}}};
        int top = 112;
        for (const auto& [key, action] : keys) {
            write(key, 664, top, 2, loot_colours[3]);
            write(action, 664, top + 20, 2, muted);
            top += 55;
        }
    }

    /// Capitals, digits and hyphens. A glyph is seven rows from the top, each a base-32 digit of five pixels.
    void write(std::string_view text, int left, int top, int scale, Uint32 colour) {
        constexpr std::string_view symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
        constexpr std::string_view glyphs =
            "EHJLPHE4C4444EEH1248VU11E11U26AIV22VGU11HE68GUHHEV124888EHHEHHEEHHF12C"
            "EHHVHHHUHHUHHUEHGGGHEUHHHHHUVGGUGGVVGGUGGGEHGNHHFHHHVHHHE44444E72222IC"
            "HIKOKIHGGGGGGVHRLLHHHHHPLJHHEHHHHHEUHHUGGGEHHHLIDUHHUKIHFGGE11UV444444"
            "HHHHHHEHHHHHA4HHHLLLAHHA4AHHHHA4444V1248GV000E000";
        for (const char symbol : text) {
            const std::size_t glyph = symbols.find(symbol);
            for (int pixel = 0; glyph != std::string_view::npos && pixel < 35; ++pixel) {
                const std::size_t row = symbols.find(glyphs[glyph * 7 + static_cast<std::size_t>(pixel / 5)]);
                if (((row >> (4 - pixel % 5)) & 1U) != 0) {
                    fill({left + pixel % 5 * scale, top + pixel / 5 * scale, scale, scale}, colour);
                }
            }
            left += 6 * scale;
        }
    }

    SDL_Renderer* renderer_;
    std::map<sm::item_id, sm::vec2> shown_at_;
};

// Input.

void press_key(game& state, SDL_Scancode key) {
    if (key == SDL_SCANCODE_R) {
        state.sort();
    } else if (key == SDL_SCANCODE_SPACE) {
        state.hand ? state.put_down() : state.spawn();
    } else if (!state.hand) {
        return;
    } else if (key == SDL_SCANCODE_W || key == SDL_SCANCODE_S) {
        state.carry_to(state.hand->grip + sm::point{0, key == SDL_SCANCODE_W ? 1 : -1});
    } else if (key == SDL_SCANCODE_A || key == SDL_SCANCODE_D) {
        state.carry_to(state.hand->grip + sm::point{key == SDL_SCANCODE_D ? 1 : -1, 0});
    } else if (key == SDL_SCANCODE_Q || key == SDL_SCANCODE_E) {
        state.turn(key == SDL_SCANCODE_E ? 1 : -1);
    } else if (key == SDL_SCANCODE_F && !state.hand->id) {
        state.make_room();
    } else if (key == SDL_SCANCODE_X) {
        state.throw_away();
    }
}

/// Returns false when the player quits.
bool handle(game& state, const SDL_Event& event) {
    const auto cell_at = [](int x, int y) { return view.to_cell({x + 0.5, y + 0.5}); };
    const bool is_click = (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
                          event.button.button == SDL_BUTTON_LEFT;
    if (event.type == SDL_KEYDOWN) {
        press_key(state, event.key.keysym.scancode);
    } else if (event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_LMASK) != 0 && state.hand) {
        state.carry_to(cell_at(event.motion.x, event.motion.y));
    } else if (is_click && event.type == SDL_MOUSEBUTTONDOWN) {
        const sm::point cell = cell_at(event.button.x, event.button.y);
        state.hand ? state.carry_to(cell) : state.pick_up(cell);
    } else if (is_click && state.hand) {
        state.put_down();
    }
    if (event.type == SDL_KEYDOWN || is_click) {
        state.print();
    }
    return event.type != SDL_QUIT &&
           (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_ESCAPE);
}

} // namespace

int main(int argc, char** argv) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(window_width, window_height, 0, &window, &renderer) != 0) {
        std::fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "seedmason inventory");

    game state{argc > 1 ? argv[1] : "backpack"};
    painter screen{renderer};
    state.print();
    Uint32 last_frame = SDL_GetTicks();
    for (bool running = true; running; SDL_Delay(15)) {
        for (SDL_Event event; running && SDL_PollEvent(&event) != 0;) {
            running = handle(state, event);
        }
        const Uint32 now = SDL_GetTicks();
        screen.draw(state, (now - last_frame) / 1000.0);
        last_frame = now;
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
