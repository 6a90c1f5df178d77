#pragma once

#include "../core/result.hpp"
#include "../rng/weighted.hpp"
#include "arguments.hpp"
#include "grid.hpp"
#include "options.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// A checked `object_kind`, with its density turned into a count.
struct object_rule {
    int kind = 0;
    std::string label; ///< How errors name it.
    range count;
    bool blocks = false;
    bool best_effort = false;
    int min_steps = 0;      ///< 0 when the rule asks nothing.
    int spacing = 1;        ///< 1 when the rule asks nothing.
    weighted_index weights; ///< Empty when variants are equally likely.
    std::vector<int> seats; ///< Its cells in the fallback plan, if it may have to choose among them.

    bool spaced() const { return spacing > 1; }
    bool needs_steps() const { return min_steps > 0; }
    bool is_promised() const { return !best_effort && count.high > 0; }
    bool needs_seats() const { return is_promised() && (spaced() || needs_steps()); }

    /// A square whose side is the spacing holds at most one object.
    int most_that_fit(const padded_grid& grid) const {
        return lesser(count.high, ((grid.columns() - 1) / spacing + 1) * ((grid.rows() - 1) / spacing + 1));
    }

    /// The rules that limit the kind, for an error: " with spacing 3".
    std::string limits() const {
        return (spaced() ? concat(" with spacing ", spacing) : "") +
               (needs_steps() ? concat(spaced() ? " and" : " with", " min_steps ", min_steps) : "");
    }
};

/// Blockers come first, since they change distances. Then exact kinds come before best-effort ones, far kinds
/// before near ones, and spaced kinds before plain ones, since each leaves room for what follows.
inline bool is_placed_before(const object_rule& a, const object_rule& b) {
    const auto urgency = [](const object_rule& rule) {
        return std::array<int, 4>{rule.blocks, rule.is_promised(), rule.min_steps, rule.spaced()};
    };
    return urgency(a) > urgency(b);
}

inline std::string object_kind_label(const board_options& options, std::size_t kind) {
    return concat("kinds[", kind, "] \"", options.kinds[kind].name, '"');
}

inline result<void> check_object_kind(const object_kind& kind) {
    if (kind.density && !is_probability(*kind.density)) {
        return fail(errc::invalid_argument, "density is ", *kind.density, "; use a share from 0 to 1");
    }
    if (!kind.density && (kind.count.low < 0 || kind.count.low > kind.count.high)) {
        return fail(errc::invalid_argument, "count is ", kind.count, "; use a low from 0 up to the high");
    }
    if (!kind.variant_weights.empty() && kind.variant_weights.size() != to_size(kind.variants)) {
        return fail(errc::invalid_argument, "variant_weights has ", kind.variant_weights.size(),
                    " weights, and variants is ", kind.variants,
                    "; give one weight for each variant, or none");
    }
    return check_lower_bounds(
        {{"variants", kind.variants, 1}, {"min_steps", kind.min_steps, 0}, {"spacing", kind.spacing, 0}});
}

/// The checks that need no memory.
inline result<void> check_board_options(const board_options& options) {
    const int columns = options.floor ? options.floor->columns() : options.columns;
    const int rows = options.floor ? options.floor->rows() : options.rows;
    if (lesser(columns, rows) < 1 || greater(columns, rows) > cell_mask::max_side) {
        return fail(lesser(columns, rows) < 1 ? errc::invalid_argument : errc::too_large,
                    options.floor ? "floor is " : "columns x rows is ", columns, " x ", rows,
                    "; each must be from 1 to ", cell_mask::max_side);
    }
    if (options.kinds.size() > to_size(board_options::max_kinds)) {
        return fail(errc::too_large, "kinds has ", options.kinds.size(), " entries; use at most ",
                    board_options::max_kinds);
    }
    if (options.exit.place < exit_place::far_corner || options.exit.place > exit_place::at_least) {
        return fail(errc::invalid_argument, "exit.place is ", static_cast<int>(options.exit.place),
                    "; make the exit with a function of exit_rule");
    }
    for (std::size_t kind = 0; kind < options.kinds.size(); ++kind) {
        if (auto valid = check_object_kind(options.kinds[kind]); !valid) {
            return fail(valid.error().code, object_kind_label(options, kind), ": ", valid.error().message);
        }
    }
    const int exit_steps = options.exit.place == exit_place::at_least ? options.exit.steps : 0;
    return first_failure(
        {check_movement(options.moves), check_lower_bounds({{"margin", options.margin, 0},
                                                            {"floor_variants", options.floor_variants, 1},
                                                            {"wall_variants", options.wall_variants, 1},
                                                            {"exit.steps", exit_steps, 0}})});
}

/// The nearest whole number to `share` of `total`, by integers alone.
inline int share_of_cells(double share, int total) {
    const std::uint64_t scaled = probability_threshold(share) * static_cast<std::uint64_t>(total);
    return static_cast<int>((scaled + (1U << 31)) >> 32);
}

/// Fills `rules`, which has a place for each kind of checked options, in the order they are placed. A density
/// is a share of `room`.
inline result<void> make_object_rules(const board_options& options, int room,
                                      std::vector<object_rule>& rules) {
    for (std::size_t index = 0; index < options.kinds.size(); ++index) {
        const object_kind& kind = options.kinds[index];
        object_rule rule;
        rule.kind = static_cast<int>(index);
        rule.label = object_kind_label(options, index);
        rule.count = kind.density ? range{share_of_cells(*kind.density, room)} : kind.count;
        rule.blocks = kind.blocks;
        rule.best_effort = kind.best_effort;
        rule.min_steps = kind.min_steps > 1 ? kind.min_steps : 0; // Every object is a step away.
        rule.spacing = rule.count.high > 1 ? greater(kind.spacing, 1) : 1;
        if (!kind.variant_weights.empty()) {
            auto weights = weighted_index::create(kind.variant_weights);
            if (!weights) {
                return fail(weights.error().code, rule.label, ": variant_weights: ", weights.error().message);
            }
            rule.weights = std::move(*weights);
        }
        std::size_t place = index;
        for (; place > 0 && is_placed_before(rule, rules[place - 1]); --place) {
            rules[place] = std::move(rules[place - 1]);
        }
        rules[place] = std::move(rule);
    }
    return {};
}

} // namespace seedmason::detail
