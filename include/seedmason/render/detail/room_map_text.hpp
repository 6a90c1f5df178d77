#pragma once

#include "../../core/viewport.hpp"
#include "room_map_marks.hpp"

#include <string>
#include <vector>

namespace seedmason::detail {

/// A room map on a grid of characters, with each layer's rooms evenly spaced.
class room_map_text {
public:
    room_map_text(const room_map& map, const room_progress* progress, direction climb)
        : map_{map}, progress_{progress}, letters_{room_kind_letters(map)}, sideways_{climb ==
                                                                                          direction::plus_x ||
                                                                                      climb ==
                                                                                          direction::minus_x},
          slots_{2 * (fullest_layer_size(map) + 1)}, view_{{}, sideways_ ? vec2{1, 6} : vec2{3, 3}, climb} {
        const vec2 corner = view_.to_world({slots_, greater(0, map.layers() - 1)});
        // The spare column on either side is for brackets.
        view_.origin = {1 + greater(0.0, -corner.x), greater(0.0, -corner.y)};
        const auto columns = static_cast<std::size_t>(greater(corner.x, -corner.x)) + 3;
        rows_.assign(static_cast<std::size_t>(greater(corner.y, -corner.y)) + 1, std::string(columns, ' '));
    }

    std::string draw() {
        for (int id = 0; id < map_.room_count(); ++id) {
            for (const int exit : map_.exits(id)) {
                sideways_ ? draw_elbow(cell_of(id), cell_of(exit)) : draw_branch(cell_of(id), cell_of(exit));
            }
        }
        for (int id = 0; id < map_.room_count(); ++id) {
            draw_room(id);
        }
        std::string text;
        for (const std::string& row : rows_) {
            if (const std::size_t last = row.find_last_not_of(' '); last != std::string::npos) {
                text.append(row, 0, last + 1) += '\n';
            }
        }
        return text + legend();
    }

private:
    /// The step of -1, 0 or 1 that leads from one number to another.
    static int towards(int from, int to) { return from < to ? 1 : from > to ? -1 : 0; }

    point cell_of(int id) const {
        const int layer = map_.rooms()[id].layer;
        const room_ids ids = map_.layer(layer);
        const int gaps = ids.size() + 1;
        const vec2 cell = view_.to_world({((id - ids.front() + 1) * slots_ + gaps / 2) / gaps, layer});
        return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
    }

    char& at(point cell) { return rows_[to_size(cell.y)][to_size(cell.x)]; }

    /// Writes `stroke` on the blank cells from `from` up to, but not including, `to`.
    void draw_run(point from, point to, char stroke) {
        for (const point step{towards(from.x, to.x), towards(from.y, to.y)}; from != to; from = from + step) {
            at(from) = at(from) == ' ' ? stroke : at(from);
        }
    }

    /// A link between rows: a slant at each end, with a level stretch between if it is long.
    void draw_branch(point a, point b) {
        const point low = a.y > b.y ? a : b;
        const point high = a.y > b.y ? b : a;
        const int lean = towards(low.x, high.x);
        const char slant = lean == 0 ? '|' : lean > 0 ? '/' : '\\';
        at({low.x + lean, low.y - 1}) = slant;
        at({high.x - lean, high.y + 1}) = slant;
        draw_run({low.x + 2 * lean, high.y + 1}, {high.x - lean, high.y + 1}, '_');
    }

    /// A link between columns, in level and upright strokes. Rising and falling links turn in different
    /// columns.
    void draw_elbow(point a, point b) {
        const point left = a.x < b.x ? a : b;
        const point right = a.x < b.x ? b : a;
        const int turn = left.x + (left.y < right.y ? 2 : 4);
        if (left.y != right.y) {
            at({turn, lesser(left.y, right.y)}) = '.';
            at({turn, greater(left.y, right.y)}) = '\'';
        }
        draw_run(left, {turn, left.y}, '-');
        draw_run({turn, left.y}, {turn, right.y}, '|');
        draw_run({turn, right.y}, right, '-');
    }

    void draw_room(int id) {
        const point cell = cell_of(id);
        const int kind = map_.rooms()[id].kind;
        const room_state state = shown_state(progress_, id);
        at(cell) = state == room_state::cut_off ? '*' : kind == no_kind ? 'o' : letters_[to_size(kind)];
        if (state == room_state::visited || state == room_state::available) {
            at(cell - point{1, 0}) = state == room_state::visited ? '[' : '(';
            at(cell + point{1, 0}) = state == room_state::visited ? ']' : ')';
        }
    }

    std::string legend() const {
        std::string text;
        for (std::size_t kind = 0; kind < letters_.size(); ++kind) {
            text += concat(kind == 0 ? "\n" : "  ", letters_[kind], ' ', map_.kind_names()[kind]);
        }
        text += progress_ == nullptr ? "" : "\n[ ] visited  ( ) available  * cut off";
        return text.empty() ? text : text + '\n';
    }

    const room_map& map_;
    const room_progress* progress_;
    std::string letters_;
    bool sideways_;
    int slots_; ///< The places across the map: two for each gap of the fullest layer.
    viewport view_;
    std::vector<std::string> rows_;
};

} // namespace seedmason::detail
