#pragma once

// Draws the game with SDL's filled rectangles alone.

#include "game.hpp"

#include <seedmason/core/viewport.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>

namespace demo {

inline constexpr int window_width = 976;
inline constexpr int window_height = 660;
inline constexpr int cell_size = 48;
inline constexpr sm::viewport view{{56, 440}, {cell_size, cell_size}, sm::direction::minus_y};

inline constexpr Uint32 backdrop = 0x1b2130, panel = 0x272f43, muted = 0x8e9ab8, ink = 0xeef1f8,
                        alarm = 0xf03e3e;
inline constexpr Uint32 gold = 0xf6dd6b, leather = 0x5c4a2e;
inline constexpr std::array<Uint32, 8> tag_colours{0xf5a3d0, 0xd9b38c, 0x55d3d0, 0x5fb3f5,
                                                   0xf5b061, 0x6fd49a, 0xb894f6, 0xb5d95c};

class painter {
public:
    explicit painter(SDL_Renderer* renderer) : renderer_{renderer} {
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    }

    void draw(const game& state, double seconds_passed) {
        fill({0, 0, window_width, window_height}, backdrop);
        write("BAG", 60, 44, 4, ink);
        write("STASH", 540, 44, 4, ink);
        write("BELT - POTIONS AND SCROLLS", 94, 450, 2, tag_colours[scroll]);
        write(state.status, 60, 496, 2, ink);
        draw_keys();
        for (const pane& each : panes) {
            draw_cells(state.items[each.name], each.origin);
        }
        for (const pane& each : panes) {
            for (const sm::inventory_item& item : state.items[each.name].items()) {
                const bool is_held = state.hand && state.hand->id == item.id;
                draw_shape(item.shape.oriented(item.pose),
                           glide(item.id, item.pose.position + each.origin, seconds_passed),
                           tag_colours[item.tag], is_held ? 50 : 255);
            }
        }
        if (state.hand) {
            draw_hand(*state.hand, state.preview());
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
    sm::vec2 glide(sm::item_id id, sm::point cell, double seconds_passed) {
        const sm::vec2 target = view.centre_of(cell);
        sm::vec2& shown = shown_at_.try_emplace(id, target).first->second;
        const double share = std::min(1.0, 20 * seconds_passed);
        shown = {shown.x + (target.x - shown.x) * share, shown.y + (target.y - shown.y) * share};
        return shown;
    }

    void draw_cells(const sm::inventory& container, sm::point origin) {
        write(std::to_string(container.free_cells().count()) + " FREE", 354 + origin.x * cell_size, 58, 2,
              muted);
        container.usable_cells().for_each_cell([&](sm::point cell) {
            const bool in_belt = !container.zones().empty() && container.zones()[0].contains(cell);
            fill(square(view.centre_of(cell + origin), in_belt ? 0 : 2), in_belt ? leather : panel);
            fill(square(view.centre_of(cell + origin), 6), panel, 128);
        });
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
            fill(square(centre, 18), backdrop, opacity / 7);
        }
    }

    void draw_hand(const held_item& hand, const sm::drag_preview& preview) {
        const sm::polyomino lying = hand.shape.oriented(hand.pose);
        draw_shape(lying, view.centre_of(hand.pose.position), ink, 255, 5);
        draw_shape(lying, view.centre_of(hand.pose.position), tag_colours[hand.tag], 255, 8);
        for (const sm::cell_verdict verdict : preview) {
            if (verdict.state != sm::cell_state::free) {
                const SDL_Rect cell = square(view.centre_of(verdict.cell + pane_near(hand.grip).origin), 0);
                SDL_RenderSetClipRect(renderer_, &cell);
                draw_shape(lying, view.centre_of(hand.pose.position), alarm, 255, 8);
            }
        }
        SDL_RenderSetClipRect(renderer_, nullptr);
        fill(square(view.centre_of(hand.grip), 20), backdrop);
    }

    void draw_keys() {
        constexpr std::array<std::array<std::string_view, 2>, 9> keys{{{"SPACE", "SPAWN OR PUT DOWN"},
                                                                       {"P", "SPAWN A POTION"},
                                                                       {"X", "THROW AWAY"},
                                                                       {"MOUSE", "DRAG"},
                                                                       {"WASD", "MOVE"},
                                                                       {"Q E", "TURN"},
                                                                       {"F", "FIT IN OR SEND OVER"},
                                                                       {"R", "SORT"},
                                                                       {"C", "SORT FROM NEXT CORNER"}}};
        constexpr std::array lefts{60, 380, 600};
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const int top = 548 + static_cast<int>(index % 3) * 30;
            write(keys[index][0], lefts[index / 3], top, 2, gold);
            write(keys[index][1], lefts[index / 3] + (index < 6 ? 76 : 28), top, 2, muted);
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

} // namespace demo
