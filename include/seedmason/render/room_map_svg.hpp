#pragma once

#include "../core/viewport.hpp"
#include "room_map_marks.hpp"
#include "svg.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// A room map as a picture. Each axis is scaled to suit the rooms, whatever the map's own units.
class room_map_picture {
public:
    room_map_picture(const room_map& map, const room_progress* progress, direction climb)
        : map_{map}, progress_{progress}, letters_{room_kind_letters(map)} {
        fit_view(climb);
        lay_out_legend();
    }

    std::string draw() const {
        svg_writer svg{size_.x, size_.y,
                       concat("A room map of ", map_.layers(), " layers and ", map_.room_count(), " rooms")};
        svg.open("g", {{"stroke-linecap", "round"}});
        for (int id = 0; id < map_.room_count(); ++id) {
            for (const int exit : map_.exits(id)) {
                if (shown_state(progress_, id) != room_state::visited ||
                    shown_state(progress_, exit) != room_state::visited) {
                    draw_link(svg, id, exit);
                }
            }
        }
        // The path is drawn apart from the links, since a jump follows none.
        for (std::size_t step = 1; progress_ != nullptr && step < progress_->path().size(); ++step) {
            draw_line(svg, progress_->path()[step - 1], progress_->path()[step], palette::gold, 4.5);
        }
        svg.close("g");
        svg.open("g", {{"font-size", 13}, {"font-weight", 700}, {"text-anchor", "middle"}});
        for (int id = 0; id < map_.room_count(); ++id) {
            draw_room(svg, id);
        }
        for (const legend_entry& entry : legend_) {
            draw_token(svg, entry.centre, 10, entry.kind, entry.state);
            svg.element("text",
                        {{"x", entry.centre.x + 18},
                         {"y", entry.centre.y + 4.5},
                         {"fill", palette::ink},
                         {"font-weight", 400},
                         {"text-anchor", "start"}},
                        entry.label);
        }
        svg.close("g");
        return svg.finish();
    }

private:
    static constexpr int margin = 42;
    static constexpr int layer_gap = 58;
    static constexpr int most_boss_gaps = 8;
    static constexpr int room_gap = 76;
    static constexpr int least_width = 320;
    static constexpr int legend_row = 32;

    struct legend_entry {
        std::string_view label;
        int kind;
        room_state state;
        vec2 centre{};
    };

    /// Scales the rooms' bounding box, and centres it between the margins.
    void fit_view(direction climb) {
        point least = map_.room_count() == 0 ? point{} : map_.rooms()[0].position;
        point most = least;
        for (const room& each : map_.rooms()) {
            least = {lesser(least.x, each.position.x), lesser(least.y, each.position.y)};
            most = {greater(most.x, each.position.x), greater(most.y, each.position.y)};
        }
        const auto scale = [](int pixels, int low, int high) {
            return greater(pixels, 0) / greater(1.0, static_cast<double>(distance_between(low, high)));
        };
        // The layers under the boss set the scale, so that a high boss does not squash them, within reason.
        const int gaps = map_.layers() - 1;
        const double upwards = gaps < 2 ? scale(gaps * layer_gap, least.y, most.y)
                                        : lesser(scale((gaps - 1) * layer_gap, least.y,
                                                       map_.rooms()[map_.layer(gaps - 1).front()].position.y),
                                                 scale((gaps + most_boss_gaps) * layer_gap, least.y, most.y));
        view_ = {{}, {scale((fullest_layer_size(map_) - 1) * room_gap, least.x, most.x), upwards}, climb};
        const vec2 a = view_.to_world(least);
        const vec2 b = view_.to_world(most);
        size_ = {greater<double>(least_width, greater(a.x - b.x, b.x - a.x) + 2 * margin),
                 greater(a.y - b.y, b.y - a.y) + 2 * margin};
        view_.origin = {(size_.x - a.x - b.x) / 2, (size_.y - a.y - b.y) / 2};
    }

    /// Flows the kinds, then the states, in rows under the map.
    void lay_out_legend() {
        for (int kind = 0; kind < size_of(letters_); ++kind) {
            legend_.push_back({map_.kind_names()[kind], kind, room_state::reachable});
        }
        if (progress_ != nullptr) {
            legend_.push_back({"visited", no_kind, room_state::visited});
            legend_.push_back({"available", no_kind, room_state::available});
            legend_.push_back({"cut off", no_kind, room_state::cut_off});
        }
        double x = size_.x;
        for (legend_entry& entry : legend_) {
            const double width = 44 + 7.5 * static_cast<double>(entry.label.size());
            if (x + width > size_.x || entry.state == room_state::visited) {
                x = margin - 10;
                size_ = {greater(size_.x, x + width), size_.y + legend_row};
            }
            entry.centre = {x, size_.y - legend_row + 4};
            x += width;
        }
    }

    vec2 centre_of(int id) const { return view_.to_world(map_.rooms()[id].position); }

    void draw_line(svg_writer& svg, int from, int to, std::string_view colour, double width) const {
        const vec2 a = centre_of(from);
        const vec2 b = centre_of(to);
        svg.element("line", {{"x1", a.x},
                             {"y1", a.y},
                             {"x2", b.x},
                             {"y2", b.y},
                             {"stroke", colour},
                             {"stroke-width", width}});
    }

    void draw_link(svg_writer& svg, int from, int to) const {
        if (progress_ != nullptr && progress_->current() == from) {
            draw_line(svg, from, to, palette::ink, 3);
            return;
        }
        const room_state state = shown_state(progress_, from);
        const bool ahead = state == room_state::available || state == room_state::reachable;
        draw_line(svg, from, to, ahead ? palette::muted : palette::line, ahead ? 2 : 1.5);
    }

    void draw_room(svg_writer& svg, int id) const {
        const room& drawn = map_.rooms()[id];
        svg.open("g", {{"data-room", id}});
        svg.element("title", {}, concat("room ", id, drawn.kind == no_kind ? "" : ": ", map_.kind_name(id)));
        draw_token(svg, centre_of(id), drawn.layer + 1 == map_.layers() ? 21 : 14, drawn.kind,
                   shown_state(progress_, id));
        svg.close("g");
    }

    /// A disc with the kind's letter. A ring marks a visited or available room, and one cut off is hollow.
    void draw_token(svg_writer& svg, vec2 centre, int radius, int kind, room_state state) const {
        const bool hollow = state == room_state::cut_off;
        if (state == room_state::visited || state == room_state::available) {
            svg.element("circle", {{"cx", centre.x},
                                   {"cy", centre.y},
                                   {"r", radius + 3.5},
                                   {"fill", palette::card},
                                   {"stroke", state == room_state::visited ? palette::gold : palette::ink},
                                   {"stroke-width", 2.5}});
        }
        const std::string_view colour = kind == no_kind ? palette::muted : palette::accent(to_size(kind));
        svg.element("circle", {{"cx", centre.x},
                               {"cy", centre.y},
                               {"r", radius},
                               {"fill", hollow ? palette::panel : colour},
                               {"stroke", hollow ? palette::line : palette::card},
                               {"stroke-width", 1.5}});
        if (kind != no_kind) {
            svg.element("text",
                        {{"x", centre.x},
                         {"y", centre.y + radius * 0.39},
                         {"font-size", radius * 1.1},
                         {"fill", hollow ? palette::muted : palette::card}},
                        std::string_view{letters_}.substr(to_size(kind), 1));
        }
    }

    const room_map& map_;
    const room_progress* progress_;
    std::string letters_;
    viewport view_;
    vec2 size_;
    std::vector<legend_entry> legend_;
};

} // namespace seedmason::detail
