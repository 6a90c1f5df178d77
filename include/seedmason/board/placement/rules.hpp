#pragma once

// The kinds of checked options, with their names looked up, and the order in which they are placed.

#include "../../core/audit.hpp"
#include "../../rng/weighted.hpp"
#include "../options.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <vector>

namespace seedmason::detail::placement {

inline constexpr int no_kind = -1;

struct distance_rule {
    int kind;
    int distance;
};

/// What placing a kind needs, beside its `object_kind`.
struct kind_rules {
    std::vector<distance_rule> close_to;
    std::vector<distance_rule> away_from; ///< Its own, and those of other kinds that name it.
    std::vector<int> shut_doors;          ///< For a key: the kinds of door that it must not lie behind.
    std::vector<point> footprint;         ///< Empty for an object of one cell.
    weighted_index weights;               ///< Empty when variants are equally likely.
    int key = no_kind;                    ///< For a door.

    int cells_per_object() const { return greater(size_of(footprint), 1); }
};

inline bool becomes_wall(const object_kind& kind) {
    return kind.blocks || kind.avoidable;
}

/// Whether a rule keeps the kind off some free cells, before the first of it is placed.
inline bool has_cell_rules(const object_kind& kind, const kind_rules& rules) {
    return kind.min_steps > 1 || kind.where != spot::anywhere || kind.area || rules.key != no_kind ||
           !rules.close_to.empty() || !rules.away_from.empty() || !rules.shut_doors.empty();
}

/// Whether the kind is placed a few cells at a time, or needs a free cell beside it.
inline bool has_shape(const object_kind& kind) {
    return kind.footprint || kind.group.high > 1 || kind.approachable || kind.avoidable;
}

/// Whether it matters to the kind which cells the others have left it.
inline bool is_fussy(const object_kind& kind, const kind_rules& rules) {
    return has_cell_rules(kind, rules) || has_shape(kind) || kind.spacing > 1;
}

/// The nearest whole number of groups, of the mean size, that cover the kind's `density` of `cells`.
inline int groups_by_density(const object_kind& kind, const kind_rules& rules, int cells) {
    const std::uint64_t two_groups = to_size((kind.group.low + kind.group.high) * rules.cells_per_object());
    const std::uint64_t scaled = 2 * probability_threshold(*kind.density) * to_size(cells) / two_groups;
    return static_cast<int>((scaled + (1U << 31)) >> 32);
}

inline std::vector<kind_rules> make_kind_rules(const board_options& options) {
    std::vector<kind_rules> all(options.kinds.size());
    for (int index = 0; index < size_of(all); ++index) {
        const object_kind& kind = options.kinds[to_size(index)];
        kind_rules& rules = all[to_size(index)];
        for (const kind_distance& other : kind.close_to) {
            rules.close_to.push_back({*options.find_kind(other.kind), other.distance});
        }
        for (const kind_distance& other : kind.away_from) {
            rules.away_from.push_back({*options.find_kind(other.kind), other.distance});
            all[to_size(rules.away_from.back().kind)].away_from.push_back({index, other.distance});
        }
        if (kind.footprint) {
            kind.footprint->for_each_cell([&](point cell) { rules.footprint.push_back(cell); });
        }
        if (!kind.variant_weights.empty()) {
            rules.weights = *weighted_index::create(kind.variant_weights);
        }
        if (!kind.opened_by.empty()) {
            rules.key = *options.find_kind(kind.opened_by);
            for (int key = 0; key < size_of(all); ++key) {
                // A key lies behind neither its own doors nor those of any later kind.
                if (key == rules.key || !all[to_size(key)].shut_doors.empty()) {
                    all[to_size(key)].shut_doors.push_back(index);
                }
            }
        }
    }
    return all;
}

/// Which kinds choose their cells first.
enum class priority {
    blockers,        ///< Their detours then count towards every distance.
    fussy_walkables, ///< Kinds with rules get their pick, and plain blockers fill in round them.
    fussy_blockers,  ///< The same, with the blockers among those kinds first.
};

/// The kinds in the order that they are placed: by priority, but each after the kinds that its rules look at.
class kind_order {
public:
    /// Returns a kind whose rules lead back to itself, or `no_kind` when all have their place.
    int arrange(const board_options& options, const std::vector<kind_rules>& rules, priority first) {
        ranked_.resize(rules.size());
        for (std::size_t kind = 0; kind < rules.size(); ++kind) {
            ranked_[kind] = rank(options.kinds[kind], rules[kind], first) << 8 | kind;
        }
        std::sort(ranked_.begin(), ranked_.end());
        first_ = first;
        count_ = 0;
        begun_ = listed_ = {};
        in_circle_ = no_kind;
        for (const std::uint64_t entry : ranked_) {
            list(static_cast<int>(entry & 0xffU), rules);
        }
        return in_circle_;
    }

    priority first() const { return first_; }
    const std::uint8_t* begin() const { return kinds_.data(); }
    const std::uint8_t* end() const { return kinds_.data() + count_; }

private:
    /// Lower goes first. Each test outweighs those after it.
    static std::uint64_t rank(const object_kind& kind, const kind_rules& rules, priority first) {
        const bool fussy = is_fussy(kind, rules);
        const bool jumps_queue = first != priority::blockers && fussy && !kind.best_effort;
        const bool in_favour = kind.blocks != (jumps_queue && first == priority::fussy_walkables);
        std::uint64_t rank = 0;
        for (const bool early : {jumps_queue, in_favour, !kind.best_effort, rules.key != no_kind,
                                 kind.avoidable, kind.footprint.has_value(), fussy}) {
            rank = rank << 1 | (early ? 0U : 1U);
        }
        return rank << 32 | static_cast<std::uint64_t>(unlimited - kind.min_steps);
    }

    void list(int kind, const std::vector<kind_rules>& rules) {
        const std::size_t index = to_size(kind);
        if (begun_[index]) {
            in_circle_ = listed_[index] ? in_circle_ : kind;
            return;
        }
        begun_[index] = true;
        for (const distance_rule& other : rules[index].close_to) {
            list(other.kind, rules);
        }
        for (const int door : rules[index].shut_doors) {
            list(door, rules);
        }
        listed_[index] = true;
        kinds_[count_++] = static_cast<std::uint8_t>(kind);
    }

    std::vector<std::uint64_t> ranked_; ///< Each kind's rank, above its index in the low byte.
    std::array<std::uint8_t, board_options::max_kinds> kinds_{};
    priority first_ = priority::blockers;
    std::size_t count_ = 0;
    std::bitset<board_options::max_kinds> begun_;
    std::bitset<board_options::max_kinds> listed_;
    int in_circle_ = no_kind;
};

/// An error about one option of a kind.
template <class... Parts>
SEEDMASON_COLD error refuse_kind(errc code, const board_options& options, int kind, std::string_view option,
                                 const Parts&... parts) {
    return refuse(code, entry_path("kinds", to_size(kind), option),
                  entry_label("kind", to_size(kind), options.kinds[to_size(kind)].name), ": ", parts...);
}

} // namespace seedmason::detail::placement
