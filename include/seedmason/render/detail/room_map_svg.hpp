#pragma once

#include "../../core/viewport.hpp"
#include "room_map_marks.hpp"
#include "svg.hpp"

#include <string>
#include <string_view>

namespace seedmason::detail {

/// A room map over a legend. Each axis is scaled to suit the rooms, whatever the map's own units.
class room_map_svg {
public:
    room_map_svg(const room_map& map, const room_progress* progress, direction climb)
        : map_{map}, progress_{progress}, letters_{room_kind_letters(map)} {
        fit_view(climb);
    }

    std::string draw() && {
        add_line(svg_, R"(<g stroke-linecap="round">)");
        for (int id = 0; id < map_.room_count(); ++id) {
            for (const int exit : map_.exits(id)) {
                draw_link(id, exit);
            }
        }
        // The path is drawn apart from the links, since a jump follows none.
        for (std::size_t step = 1; progress_ != nullptr && step < progress_->path().size(); ++step) {
            draw_line(progress_->path()[step - 1], progress_->path()[step], palette::gold, 4.5);
        }
        add_line(svg_, "</g>");
        add_line(svg_, R"(<g font-size="13" font-weight="700" text-anchor="middle">)");
        for (int id = 0; id < map_.room_count(); ++id) {
            draw_room(id);
        }
        draw_legend();
        add_line(svg_, "</g>");
        return svg_document(
            size_, concat("A room map of ", map_.layers(), " layers and ", map_.room_count(), " rooms"),
            std::move(svg_));
    }

private:
    static constexpr int margin = 42;
    static constexpr int layer_gap = 58;
    static constexpr int most_boss_gaps = 8;
    static constexpr int room_gap = 76;
    static constexpr int least_width = 320;
    static constexpr int legend_row = 32;

    /// Scales the rooms' bounding box, and centres it between the margins.
    void fit_view(direction climb) {
        point least = map_.room_count() == 0 ? point{} : map_.rooms()[0].position;
        point most = least;
        for (const room& each : map_.rooms()) {
            least = {lesser(least.x, each.position.x), lesser(least.y, each.position.y)};
            most = {greater(most.x, each.position.x), greater(most.y, each.position.y)};
        }
        const auto scale = [](int pixels, double low, double high) {
            return greater(pixels, 0) / greater(1.0, greater(high - low, low - high));
        };
        const int gaps = map_.layers() - 1;
        double upwards = scale(gaps * layer_gap, least.y, most.y);
        if (gaps >= 2) {
            // The layers under the boss set the scale, so that a high boss does not squash them, within
            // reason.
            const int under_boss = map_.rooms()[map_.layer(gaps - 1).front()].position.y;
            upwards = lesser(scale((gaps - 1) * layer_gap, least.y, under_boss),
                             scale((gaps + most_boss_gaps) * layer_gap, least.y, most.y));
        }
        view_ = {{}, {scale((fullest_layer_size(map_) - 1) * room_gap, least.x, most.x), upwards}, climb};
        const vec2 a = view_.to_world(least);
        const vec2 b = view_.to_world(most);
        size_ = {greater<double>(least_width, greater(a.x - b.x, b.x - a.x) + 2 * margin),
                 greater(a.y - b.y, b.y - a.y) + 2 * margin};
        view_.origin = {(size_.x - a.x - b.x) / 2, (size_.y - a.y - b.y) / 2};
    }

    vec2 centre_of(int id) const { return view_.to_world(map_.rooms()[id].position); }

    void draw_line(int from, int to, std::string_view colour, double width) {
        add_line(svg_, R"(<line x1="{}" y1="{}" x2="{}" y2="{}" stroke="{}" stroke-width="{}"/>)",
                 centre_of(from).x, centre_of(from).y, centre_of(to).x, centre_of(to).y, colour, width);
    }

    void draw_link(int from, int to) {
        const room_state state = shown_state(progress_, from);
        if (progress_ != nullptr && progress_->current() == from) {
            draw_line(from, to, palette::ink, 3);
        } else if (state == room_state::available || state == room_state::reachable) {
            draw_line(from, to, palette::muted, 2);
        } else if (state != room_state::visited || shown_state(progress_, to) != room_state::visited) {
            draw_line(from, to, palette::line, 1.5);
        }
    }

    void draw_room(int id) {
        const room& drawn = map_.rooms()[id];
        add_line(svg_, R"(<g data-room="{}">)", id);
        add_line(svg_, "<title>room {}{}{}</title>", id, drawn.kind == no_kind ? "" : ": ",
                 map_.kind_name(id));
        draw_token(centre_of(id), drawn.layer + 1 == map_.layers() ? 21 : 14, drawn.kind,
                   shown_state(progress_, id));
        add_line(svg_, "</g>");
    }

    /// Flows the kinds, then the states, in rows under the map. The picture grows to hold them.
    void draw_legend() {
        double x = size_.x;
        const auto add_entry = [&](std::string_view label, int kind, room_state state) {
            const double width = 44 + 7.5 * static_cast<double>(label.size());
            if (x + width > size_.x || state == room_state::visited) {
                x = margin - 10;
                size_ = {greater(size_.x, x + width), size_.y + legend_row};
            }
            const double y = size_.y - legend_row + 4;
            draw_token({x, y}, 10, kind, state);
            add_line(svg_, R"(<text x="{}" y="{}" fill="{}" font-weight="400" text-anchor="start">{}</text>)",
                     x + 18, y + 4.5, palette::ink, label);
            x += width;
        };
        for (int kind = 0; kind < size_of(letters_); ++kind) {
            add_entry(map_.kind_names()[kind], kind, room_state::reachable);
        }
        if (progress_ != nullptr) {
            add_entry("visited", no_kind, room_state::visited);
            add_entry("available", no_kind, room_state::available);
            add_entry("cut off", no_kind, room_state::cut_off);
        }
    }

    /// A disc with the kind's letter. A ring marks a visited or available room, and one cut off is hollow.
    void draw_token(vec2 at, int radius, int kind, room_state state) {
        const char* circle = R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="{}" stroke-width="{}"/>)";
        if (state == room_state::visited || state == room_state::available) {
            const std::string_view ring = state == room_state::visited ? palette::gold : palette::ink;
            add_line(svg_, circle, at.x, at.y, radius + 3.5, palette::card, ring, 2.5);
        }
        const bool hollow = state == room_state::cut_off;
        const std::string_view colour = kind == no_kind ? palette::muted : palette::accent(to_size(kind));
        add_line(svg_, circle, at.x, at.y, radius, hollow ? palette::panel : colour,
                 hollow ? palette::line : palette::card, 1.5);
        if (kind != no_kind) {
            add_line(svg_, R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", at.x,
                     at.y + radius * 0.39, radius * 1.1, hollow ? palette::muted : palette::card,
                     letters_[to_size(kind)]);
        }
    }

    const room_map& map_;
    const room_progress* progress_;
    std::string letters_;
    viewport view_;
    vec2 size_;
    std::string svg_;
};

} // namespace seedmason::detail
