#pragma once

// Checks a room map against its options, through the public queries alone. It shares no code with the
// generator. Each function returns the first fault it finds, or an empty string.

#include "route_checker.hpp"

#include <seedmason/room_map.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace map_check {

inline std::string fault(const char* what, int where) {
    return what + (" " + std::to_string(where));
}

/// The sign of a * b - c * d, exactly, for factors under 2^32 in size.
inline int compare_products(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d) {
    const auto sign = [](std::int64_t value) {
        return static_cast<int>(value > 0) - static_cast<int>(value < 0);
    };
    const auto size = [](std::int64_t value) { return static_cast<std::uint64_t>(std::llabs(value)); };
    const int left = sign(a) * sign(b);
    const int right = sign(c) * sign(d);
    if (left != right) {
        return left > right ? 1 : -1;
    }
    return size(a) * size(b) == size(c) * size(d) ? 0 : size(a) * size(b) > size(c) * size(d) ? left : -left;
}

/// Which side of the line from `a` to `b` holds `c`.
inline int side(sm::point a, sm::point b, sm::point c) {
    using wide = std::int64_t;
    return compare_products(wide{b.x} - a.x, wide{c.y} - a.y, wide{b.y} - a.y, wide{c.x} - a.x);
}

/// For segments whose heights overlap, and which both climb.
inline bool segments_meet(sm::point a, sm::point b, sm::point c, sm::point d) {
    return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

/// Whether two climbing links meet anywhere but in a room that they share.
inline bool links_meet(const sm::room_map& map, std::pair<int, int> one, std::pair<int, int> two) {
    const sm::point a = map.rooms()[one.first].position;
    const sm::point b = map.rooms()[one.second].position;
    const sm::point c = map.rooms()[two.first].position;
    const sm::point d = map.rooms()[two.second].position;
    if (one.second == two.first || b.y < c.y || d.y < a.y) {
        return false;
    }
    if (one.first == two.first || one.second == two.second) {
        return side(a, b, c) == 0 && side(a, b, d) == 0;
    }
    return segments_meet(a, b, c, d);
}

/// What every map promises, whatever made it.
inline std::string check_structure(const sm::room_map& map) {
    std::vector<bool> entered(at(map.room_count()));
    std::vector<std::pair<int, int>> links;
    std::size_t recent = 0;
    for (int id = 0; id < map.room_count(); ++id) {
        const sm::room room = map.rooms()[id];
        if (!map.layer(room.layer).contains(id) || (room.layer > 0 && !entered[at(id)])) {
            return fault("no way into room", id);
        }
        if (id != map.layer(room.layer).front() && map.rooms()[id - 1].position.x >= room.position.x) {
            return fault("not left to right at room", id);
        }
        if (map.exits(id).empty() != (room.layer == map.layers() - 1)) {
            return fault("dead end at room", id);
        }
        while (recent < links.size() && map.rooms()[links[recent].second].layer < room.layer - 1) {
            ++recent;
        }
        for (const int exit : map.exits(id)) {
            entered[at(exit)] = true;
            if (map.rooms()[exit].layer != room.layer + 1 ||
                map.rooms()[exit].position.y <= room.position.y) {
                return fault("a link does not climb from room", id);
            }
            for (std::size_t other = recent; other < links.size(); ++other) {
                if (links_meet(map, links[other], {id, exit})) {
                    return fault("links cross above room", id);
                }
            }
            links.emplace_back(id, exit);
        }
    }
    return {};
}

/// What the options say of one layer.
struct layer_rule {
    sm::range rooms;
    const std::vector<std::string>* kinds = nullptr;
};

inline std::vector<layer_rule> layer_rules(const sm::room_map_options& plan) {
    const sm::range usual = plan.rooms_per_layer.value_or(sm::range{2, std::max(2, 2 * plan.entrances - 1)});
    std::vector<layer_rule> rules(at(plan.layers), layer_rule{usual});
    rules.front().rooms = {plan.entrances};
    rules.back().rooms = {1};
    for (const sm::layer_override& change : plan.overrides) {
        layer_rule& rule = rules[at(layer_index(plan, change.layer))];
        rule.kinds = change.kinds.empty() ? rule.kinds : &change.kinds;
        rule.rooms = change.kinds.size() > 1 ? sm::range{static_cast<int>(change.kinds.size())} : rule.rooms;
        rule.rooms = change.rooms > 0 ? sm::range{change.rooms} : rule.rooms;
    }
    return rules;
}

inline std::string check_shape(const sm::room_map_options& plan, const std::vector<layer_rule>& rules,
                               const sm::room_map& map) {
    std::int64_t width = 0;
    for (const layer_rule& rule : rules) {
        width = std::max(width, std::int64_t{rule.rooms.high} * plan.spacing.x);
    }
    for (int id = 0; id < map.room_count(); ++id) {
        const sm::room room = map.rooms()[id];
        const sm::room_ids layer = map.layer(room.layer);
        const std::int64_t x = (id - layer.front() + 1) * width / (layer.size() + 1);
        const std::int64_t y =
            std::int64_t{room.layer} * plan.spacing.y + (room.layer == plan.layers - 1 ? plan.boss_rise : 0);
        if (!rules[at(room.layer)].rooms.contains(layer.size())) {
            return fault("wrong room count in layer", room.layer);
        }
        if (room.layer > 0 && room.layer < plan.layers - 1 &&
            std::abs(layer.size() - map.layer(room.layer - 1).size()) > plan.max_width_change) {
            return fault("too great a change of width into layer", room.layer);
        }
        if (std::llabs(room.position.x - x) > plan.jitter.x ||
            std::llabs(room.position.y - y) > (room.layer == 0 ? 0 : plan.jitter.y)) {
            return fault("too much jitter at room", id);
        }
        if (map.exits(id).size() > plan.max_exits) {
            return fault("too many exits from room", id);
        }
    }
    return {};
}

inline bool may_appear(const sm::room_map_options& plan, const sm::room_kind& kind, int layer) {
    return layer >= layer_index(plan, kind.first_layer) && layer <= layer_index(plan, kind.last_layer) &&
           std::none_of(kind.skip_layers.begin(), kind.skip_layers.end(),
                        [&](int skipped) { return layer_index(plan, skipped) == layer; });
}

inline bool is_asked_for(const sm::room_map_options& plan, const sm::room_kind& kind) {
    const auto names_it = [&](const sm::route_rule& rule) {
        return std::count(rule.kinds.begin(), rule.kinds.end(), kind.name) > 0 ||
               std::count(rule.others.begin(), rule.others.end(), kind.name) > 0 ||
               std::any_of(rule.amounts.begin(), rule.amounts.end(),
                           [&](const auto& added) { return added.kind == kind.name; });
    };
    return kind.share > 0 || kind.fills_rest || kind.per_route.low > 0 || kind.per_map ||
           std::any_of(plan.rules.begin(), plan.rules.end(), names_it);
}

inline std::string check_neighbours(const sm::room_map_options& plan, const std::vector<layer_rule>& rules,
                                    const sm::room_map& map) {
    for (int id = 0; id < map.room_count(); ++id) {
        const sm::room room = map.rooms()[id];
        if (room.kind < 0 || at(room.kind) >= plan.kinds.size() ||
            map.kind_name(id) != plan.kinds[at(room.kind)].name) {
            return fault("no kind for room", id);
        }
        const sm::room_kind& kind = plan.kinds[at(room.kind)];
        if (const auto* fixed = rules[at(room.layer)].kinds) {
            if (kind.name != (*fixed)[at(id - map.layer(room.layer).front()) % fixed->size()]) {
                return fault("not its fixed kind: room", id);
            }
        } else if (!may_appear(plan, kind, room.layer) || !is_asked_for(plan, kind)) {
            return fault("a kind out of place at room", id);
        }
        for (const int exit : map.exits(id)) {
            if (!kind.follows_itself && map.rooms()[exit].kind == room.kind) {
                return fault("a kind follows itself from room", id);
            }
            for (int other = map.exits(id).front(); other < exit; ++other) {
                if (plan.siblings_differ && rules[at(room.layer + 1)].kinds == nullptr &&
                    map.rooms()[other].kind == map.rooms()[exit].kind) {
                    return fault("like siblings above room", id);
                }
            }
        }
    }
    return {};
}

inline std::string check_per_map(const sm::room_map_options& plan, const sm::room_map& map) {
    std::vector<int> counts(plan.kinds.size());
    for (const sm::room& room : map.rooms()) {
        ++counts[at(room.kind)];
    }
    for (int kind = 0; at(kind) < counts.size(); ++kind) {
        if (!plan.kinds[at(kind)].per_map.value_or(sm::at_least(0)).contains(counts[at(kind)])) {
            return fault("missed the per_map of kind", kind);
        }
    }
    return {};
}

/// Whether a free layer allows `kind`, clear of any fixed rooms of its own that it may not follow.
inline bool has_a_place(const sm::room_map_options& plan, const std::vector<layer_rule>& rules,
                        const sm::room_kind& kind) {
    const auto blocks = [&](int layer) {
        const auto* fixed = layer < 0 || layer >= plan.layers ? nullptr : rules[at(layer)].kinds;
        return !kind.follows_itself && fixed != nullptr &&
               std::count(fixed->begin(), fixed->end(), kind.name) > 0;
    };
    for (int layer = 0; layer < plan.layers; ++layer) {
        if (rules[at(layer)].kinds == nullptr && may_appear(plan, kind, layer) && !blocks(layer - 1) &&
            !blocks(layer + 1)) {
            return true;
        }
    }
    return false;
}

/// Each count must be its share rounded up or down. The kind that fills the rest takes the difference.
inline std::string check_shares(const sm::room_map_options& plan, const sm::room_map& map) {
    const std::vector<layer_rule> rules = layer_rules(plan);
    std::vector<std::int64_t> counts(plan.kinds.size());
    std::int64_t free_rooms = 0;
    for (const sm::room& room : map.rooms()) {
        if (rules[at(room.layer)].kinds == nullptr) {
            ++counts[at(room.kind)];
            ++free_rooms;
        }
    }
    std::int64_t total = 0;
    bool percent = false;
    for (const sm::room_kind& kind : plan.kinds) {
        total += !kind.fills_rest && has_a_place(plan, rules, kind) ? kind.share : 0;
        percent = percent || (kind.fills_rest && has_a_place(plan, rules, kind));
    }
    total = percent ? 100 : std::max<std::int64_t>(total, 1);
    for (int index = 0; at(index) < plan.kinds.size(); ++index) {
        const sm::room_kind& kind = plan.kinds[at(index)];
        const std::int64_t share = has_a_place(plan, rules, kind) ? kind.share : 0;
        if (!kind.fills_rest && !kind.per_map &&
            std::llabs(counts[at(index)] * total - share * free_rooms) >= total) {
            return fault("missed the share of kind", index);
        }
    }
    return {};
}

/// Everything that `plan` promises, but for the shares, from which a rule may force a map to depart.
inline std::string check_map(const sm::room_map_options& plan, const sm::room_map& map) {
    if (map.layers() != plan.layers) {
        return fault("wrong layer count", map.layers());
    }
    const std::vector<layer_rule> rules = layer_rules(plan);
    std::string found = check_structure(map) + check_shape(plan, rules, map);
    if (plan.kinds.empty()) {
        return found;
    }
    found += check_neighbours(plan, rules, map);
    if (!found.empty()) {
        return found;
    }
    const int broken = first_broken_rule(rules_of(plan), map);
    return broken >= 0 ? fault("a route breaks rule", broken) : check_per_map(plan, map);
}

} // namespace map_check
