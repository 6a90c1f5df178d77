#pragma once

#include "../core/names.hpp"
#include "../core/point.hpp"
#include "../core/range.hpp"
#include "rules.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// Options name a layer by its index from the entrances (0, 1, ...), by its index from the top
/// (-1 is the boss's), or by this constant, which stands for `layers / 2`.
inline constexpr int middle_layer = 1'000'000'000;

/// One kind of room, and the rules for where it goes.
///
/// A layer whose kinds an override gives is *fixed*; the others, and their rooms, are *free*.
struct room_kind {
    /// Not empty, and unlike the other kinds' names.
    std::string name;

    /// The percentage of the free rooms. If no kind `fills_rest`, shares are proportions that need
    /// not add up to 100. Each map has the share rounded up or down, so that the average is exact,
    /// unless a rule forces more or fewer. A kind that no free layer allows gives up its share.
    int share = 0;

    /// Takes what the other shares leave of 100, in place of its own, and gives way first when a
    /// rule forces more of another kind. At most one kind may.
    bool fills_rest = false;

    /// The free layers where the kind may appear: from the first to the last, less those skipped.
    int first_layer = 0;
    int last_layer = -1;
    std::vector<int> skip_layers{};

    /// Whether a link may join two rooms of this kind.
    bool follows_itself = true;

    /// How many rooms of this kind lie on every route, fixed layers included.
    /// Write `{1, 3}`, `{2}`, `at_least(2)` or `at_most(1)`.
    range per_route{0, unlimited};

    /// When set, replaces `share`: how many rooms of this kind the whole map has, fixed layers included,
    /// drawn evenly from the range. With `at_least`, the share still applies above that least.
    std::optional<range> per_map{};
};

/// Fixes one layer's kinds, its room count, or both. Where two overrides set the same thing, the
/// later one wins.
struct layer_override {
    int layer = 0;

    /// One name for the whole layer, or one for each room from left to right, which also sets the
    /// room count. Empty leaves the kinds alone.
    std::vector<std::string> kinds{};

    /// The room count. 0 leaves it alone.
    int rooms = 0;
};

/// The shape and rules of a room map. The defaults give the classic map, which has no kinds.
struct room_map_options {
    /// Counts the entrances' layer and the boss's.
    int layers = 15;
    int entrances = 4;

    /// The room count of each layer in between. Unset, it is 2 to `2 * entrances - 1` (2 for a
    /// single entrance).
    std::optional<range> rooms_per_layer{};

    /// Layers are `spacing.y` apart, and the map is `spacing.x` wide for each room of the fullest
    /// layer it could have.
    point spacing{100, 100};

    /// How far a room may stray either way. Under half the gap between rooms.
    point jitter{20, 20};

    /// How much higher than usual the last layer stands.
    int boss_rise = 70;

    /// The chance of one more link wherever two neighbouring rooms share no exit. A link that
    /// would break a rule is left out.
    double extra_link_chance = 0.0;
    int max_exits = unlimited;

    /// Whether the exits of one room differ in kind, where they lead into a free layer.
    bool siblings_differ = false;

    std::vector<room_kind> kinds{};
    std::vector<layer_override> overrides{};
    std::vector<route_rule> rules{};

    /// The most by which the room counts of two neighbouring layers differ. The boss's layer is exempt.
    int max_width_change = unlimited;

    /// The index in `kinds` of the kind called `name`, if there is one.
    [[nodiscard]] std::optional<int> find_kind(std::string_view name) const {
        return detail::find_name(kinds, name);
    }

    /// The kind called `name`, to read or change its rules. Asserts that there is one.
    [[nodiscard]] room_kind& kind(std::string_view name) & {
        return kinds[detail::index_of_kind(kinds, name)];
    }
    [[nodiscard]] const room_kind& kind(std::string_view name) const& {
        return kinds[detail::index_of_kind(kinds, name)];
    }
    void kind(std::string_view name) const&& = delete;
};

/// One act of a deckbuilder: 16 layers, about 60 rooms and 75 links.
///
/// It opens with monsters, has treasure half way up, and ends with rests and then the boss,
/// whatever `layers` is changed to.
[[nodiscard]] inline room_map_options deckbuilder_map_options() {
    room_map_options plan;
    plan.layers = 16;
    plan.rooms_per_layer = range{3, 5};
    plan.jitter.y = 12;
    plan.extra_link_chance = 0.42;
    plan.max_exits = 3;
    plan.siblings_differ = true;
    plan.kinds = std::vector<room_kind>{{"monster"},  {"event", 22}, {"shop", 5}, {"rest", 12},
                                        {"elite", 8}, {"treasure"},  {"boss"}};
    plan.kind("monster").fills_rest = true;
    plan.kind("shop").follows_itself = false;
    plan.kind("rest").follows_itself = false;
    plan.kind("rest").first_layer = 5;
    plan.kind("rest").skip_layers = std::vector<int>{-3};
    plan.kind("elite").follows_itself = false;
    plan.kind("elite").first_layer = 5;
    // On a map so short that these layers coincide, the later ones win.
    plan.overrides = std::vector<layer_override>{
        {middle_layer, {"treasure"}}, {-2, {"rest"}}, {0, {"monster"}}, {-1, {"boss"}}};
    return plan;
}

} // namespace seedmason
