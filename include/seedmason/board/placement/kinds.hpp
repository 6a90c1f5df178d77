#pragma once

#include "../../core/audit.hpp"
#include "../../core/int_indexed.hpp"
#include "../../rng/weighted.hpp"
#include "../options.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

struct distance_rule {
    int kind;
    int distance;
};

/// How far `kind_order` has come with a kind.
enum class progress : std::uint8_t { waiting, begun, listed };

/// What placing a kind needs, beside its `object_kind`.
struct kind_state {
    /// Looks up the names of a kind of checked options.
    kind_state(const board_options& options, const object_kind& kind) {
        for (const kind_distance& other : kind.close_to) {
            close_to.push_back({*options.find_kind(other.kind), other.distance});
        }
        if (kind.footprint) {
            kind.footprint->for_each_cell([&](point cell) { footprint.push_back(cell); });
        }
        if (!kind.variant_weights.empty()) {
            weights = *weighted_index::create(kind.variant_weights);
        }
        key = kind.opened_by.empty() ? no_kind : *options.find_kind(kind.opened_by);
    }

    // Fixed by the options.
    std::vector<distance_rule> close_to;
    std::vector<distance_rule> away_from; ///< Its own, and those of other kinds that name it.
    std::vector<int> shut_doors;          ///< For a key: the kinds of door that it must not lie behind.
    std::vector<point> footprint;         ///< Empty for an object of one cell.
    weighted_index weights;               ///< Empty when variants are equally likely.
    int key = no_kind;                    ///< For a door.
    bool has_cell_rules = false;          ///< Some free cells are not its candidates.
    bool has_shape = false;               ///< It takes several cells at a time, or a free one beside it.
    bool has_rules = false;               ///< Either of those, or a spacing.

    // Set by `kind_order`.
    std::array<int, 10> urgency{};
    progress ordering = progress::waiting;

    // Drawn for each board.
    int groups = 0;              ///< An object that stands alone is a group of one.
    range group_sizes{1};        ///< The kind's `group`, or one end of it in a trial.
    std::uint64_t size_seed = 0; ///< Gives each group the same size in every attempt.

    // Set by each attempt.
    int wanted = 0;     ///< The objects in all the groups.
    int first_cell = 0; ///< Where its cells begin in `board_draft::cells`.
    int cell_count = 0;
    bool ran_short = false; ///< In some attempt of this round.

    bool is_door() const { return key != no_kind; }
    bool is_key() const { return !shut_doors.empty(); }
    int cells_per_object() const { return greater(size_of(footprint), 1); }

    int size_of_group(int number) const {
        const std::uint64_t sizes = to_size(group_sizes.high - group_sizes.low + 1);
        return group_sizes.low +
               static_cast<int>(multiply_wide(mix(size_seed + golden_step * to_size(number)), sizes).high);
    }

    /// No more than `most_groups` fit, so any beyond those count as of the lowest size.
    int objects_in_groups(int most_groups) const {
        std::int64_t objects = std::int64_t{groups} * group_sizes.low;
        for (int number = 0; group_sizes.low < group_sizes.high && number < lesser(groups, most_groups);
             ++number) {
            objects += size_of_group(number) - group_sizes.low;
        }
        return static_cast<int>(lesser<std::int64_t>(objects, unlimited));
    }

    /// The count, or the nearest whole number of groups of the mean size that cover a density of `cells`.
    int highest_count(const object_kind& kind, int cells) const {
        if (!kind.density) {
            return kind.count.high;
        }
        const std::uint64_t two_groups = to_size((kind.group.low + kind.group.high) * cells_per_object());
        return static_cast<int>(
            (2 * probability_threshold(*kind.density) * to_size(cells) / two_groups + (1U << 31)) >> 32);
    }
};

using kind_states = int_indexed<kind_state>;

inline const object_kind& kind_of(const board_options& options, int index) {
    return options.kinds[to_size(index)];
}

inline bool becomes_wall(const object_kind& kind) {
    return kind.blocks || kind.avoidable;
}

/// Also tells each kind of the rules of others that name it.
inline kind_states make_kind_states(const board_options& options) {
    kind_states all;
    all.reserve(options.kinds.size());
    for (const object_kind& kind : options.kinds) {
        all.emplace_back(options, kind);
    }
    for (int index = 0; index < size_of(all); ++index) {
        kind_state& state = all[index];
        for (const kind_distance& other : kind_of(options, index).away_from) {
            state.away_from.push_back({*options.find_kind(other.kind), other.distance});
            all[state.away_from.back().kind].away_from.push_back({index, other.distance});
        }
        for (int key = 0; state.is_door() && key < size_of(all); ++key) {
            // A key lies behind neither its own doors nor those of any later kind.
            if (key == state.key || all[key].is_key()) {
                all[key].shut_doors.push_back(index);
            }
        }
    }
    for (int index = 0; index < size_of(all); ++index) {
        const object_kind& kind = kind_of(options, index);
        kind_state& state = all[index];
        state.has_cell_rules = kind.min_steps > 1 || kind.where != spot::anywhere || kind.area ||
                               state.is_door() || !state.close_to.empty() || !state.away_from.empty() ||
                               state.is_key();
        state.has_shape = kind.footprint || kind.group.high > 1 || kind.approachable || kind.avoidable;
        state.has_rules = state.has_cell_rules || state.has_shape || kind.spacing > 1;
    }
    return all;
}

/// The last way out in an error about a kind. A key, and a door that guards the exit, cannot take it.
inline std::string_view or_best_effort(const board_options& options, int index) {
    const object_kind& kind = kind_of(options, index);
    bool must_be_exact = kind.guards_exit;
    for (const object_kind& door : options.kinds) {
        must_be_exact = must_be_exact || (!kind.name.empty() && door.opened_by == kind.name);
    }
    return must_be_exact ? "" : ", or set best_effort";
}

inline std::string ways_to_fit(const board_options& options, int index) {
    return concat("ask for fewer, relax the rules or enlarge the board", or_best_effort(options, index));
}

/// An error about one option of a kind.
template <class... Parts>
SEEDMASON_COLD error refuse_kind(errc code, const board_options& options, int index, std::string_view option,
                                 const Parts&... parts) {
    const object_kind& kind = kind_of(options, index);
    return refuse(code,
                  entry_path("kinds", to_size(index), option == "count" && kind.density ? "density" : option),
                  entry_label("kind", to_size(index), kind.name), ": ", parts...);
}

} // namespace seedmason::detail::placement
