#pragma once

#include "drawing.hpp"

#include <seedmason/render/room_map.hpp>
#include <seedmason/room_map.hpp>

namespace playground {

struct room_map_tab {
    static constexpr const char* header = "room_map";

    std::string seed = "42";
    sm::direction climb = sm::direction::plus_x;
    std::vector<int> path;
    sm::room_map_options options;

    static std::vector<std::pair<std::string, room_map_tab>> presets() {
        room_map_tab deckbuilder;
        deckbuilder.options = sm::deckbuilder_map_options();
        room_map_tab fair = deckbuilder;
        fair.options.kind("shop").per_route = {1, 2};
        fair.options.kind("elite").per_route = {1, 3};
        fair.options.kind("rest").per_route = sm::at_least(2);
        return {{"Deckbuilder", deckbuilder}, {"Fair routes", fair}, {"Classic", {}}};
    }

    static void describe_kind(section<sm::room_kind>& form) {
        using kind = sm::room_kind;
        form.field("name", &kind::name, "Unlike the other names");
        form.field("share", &kind::share, "Percent of the free rooms");
        form.field("per_route", &kind::per_route, "How many lie on every route");
        form.field("first_layer", &kind::first_layer, "The lowest layer where it may appear");
        form.field("last_layer", &kind::last_layer, "The highest; -1 is the top");
        form.field("skip_layers", &kind::skip_layers, "Layers to avoid, with commas between");
        form.field("follows_itself", &kind::follows_itself, "A link may join two of this kind");
        form.field("fills_rest", &kind::fills_rest, "Takes what the other shares leave");
    }

    static void describe_override(section<sm::layer_override>& form) {
        form.field("layer", &sm::layer_override::layer, "-1 is the top, and 1000000000 is the middle");
        form.field("kinds", &sm::layer_override::kinds, "One name, or one for each room");
        form.field("rooms", &sm::layer_override::rooms, "0 leaves the count alone");
    }

    static void describe_options(section<sm::room_map_options>& form) {
        using plan = sm::room_map_options;
        form.field("layers", &plan::layers, "Counts the entrances and the boss");
        form.field("entrances", &plan::entrances, "Rooms in the first layer");
        form.field("rooms_per_layer", &plan::rooms_per_layer, "Blank follows the entrances");
        form.field("spacing", &plan::spacing, "Between rooms, and between layers");
        form.field("jitter", &plan::jitter, "Under half the gap between rooms");
        form.field("boss_rise", &plan::boss_rise, "Extra height of the last layer");
        form.field("extra_link_chance", &plan::extra_link_chance, "More links mean more choices");
        form.field("max_exits", &plan::max_exits, "The most links out of one room");
        form.field("siblings_differ", &plan::siblings_differ, "The exits of a room differ in kind");
        form.list("kinds", &plan::kinds, "sm::room_kind", describe_kind);
        form.list("overrides", &plan::overrides, "sm::layer_override", describe_override);
    }

    static void describe(section<room_map_tab>& form) {
        form.choice("climb", &room_map_tab::climb, "sm::direction",
                    {"plus_y", "minus_y", "plus_x", "minus_x"}, "The way that the layers run on the screen");
        form.field("path", &room_map_tab::path, "The rooms walked; click rooms to add to it");
        form.group("options", &room_map_tab::options, "sm::room_map_options", describe_options);
    }

    sm::result<void> generate(drawing& out) const {
        const auto map = out.timed([&] { return sm::generate_room_map(options, sm::rng{seed}); });
        if (!map) {
            return map.error();
        }
        sm::room_progress run{*map};
        for (const int room : path) {
            if (auto moved = run.move_to(room); !moved) {
                out.notice = moved.error().message;
                break;
            }
            out.path.push_back(room);
        }
        for (const int room : run.choices()) {
            out.choices.push_back(room);
        }
        out.draw(4 * map->rooms().size(), run, climb);
        out.summary = std::to_string(map->rooms().size()) + " rooms";
        out.code = R"(    sm::room_progress run{*sm::generate_room_map(options, sm::rng{seed})};
    for (const int room : path) {
        if (!run.move_to(room)) {
            break;
        }
    }
    const std::string text = sm::to_text(run, climb);
    const std::string svg = sm::to_svg(run, climb);
)";
        return {};
    }
};

} // namespace playground
