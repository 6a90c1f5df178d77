#pragma once

// Keeps the search from repeating itself in each mirror image and turn that leaves the problem as it is.
//
// One kind with a single copy is the pivot. The symmetries sort its placements into orbits, and the solutions
// with one placement of an orbit are images of those with another. So only the earliest is played.

#include "moves.hpp"

#include <cstdint>

namespace seedmason::detail {

/// In a longer grid, the table of images costs more than it is likely to save.
inline constexpr int most_cells_for_pivot = 4160;

/// The kind of one copy that has the fewest positions, or -1.
inline int hardest_single_kind(const move_table& table) {
    int hardest = -1;
    int fewest = INT_MAX;
    for (int kind = 0; kind < size_of(table.kinds); ++kind) {
        int positions = 0;
        for (const search_move& move : table.moves_of(table.by_kind[kind])) {
            const point spare = table.grid->sides() - move.sides;
            positions += (spare.x + 1) * (spare.y + 1);
        }
        if (table.by_kind[kind].counter == table.by_kind[kind].unit && positions > 0 && positions < fewest) {
            hardest = kind;
            fewest = positions;
        }
    }
    return hardest;
}

inline bool is_symmetry_of(const scan_grid& grid, pose how) {
    const point sides = grid.sides();
    const auto is_usable = [&](point cell) { return grid.usable.from(grid.usable.bit_index_of(cell)) % 2; };
    bool is_kept = !lies_sideways(how) || sides.x == sides.y;
    for (int at = 0; is_kept && at < sides.x * sides.y; ++at) {
        const point cell{at % sides.x, at / sides.x};
        is_kept = is_usable(cell) == is_usable(orient_cell(cell, sides.x, sides.y, how));
    }
    return is_kept;
}

inline void list_all_symmetries(move_table& table) {
    for (int kind = 0; kind < size_of(table.kinds); ++kind) {
        const polyomino seen = table.kinds[kind].shape.oriented(table.grid->view.symmetry);
        for (int index = 0; index < 8; ++index) {
            if (is_symmetry_of(seen, symmetry(index))) {
                for (int move = table.by_kind[kind].first_move; move < table.by_kind[kind].end_move();
                     ++move) {
                    table.moves[move].all_symmetries |=
                        symmetry_bit(compose(symmetry(index), table.moves[move].symmetry));
                }
            }
        }
    }
}

/// The move of `kind` that is mirrored and turned as `lying` says, or -1.
inline int move_lying_as(const move_table& table, int kind, pose lying) {
    for (int move = table.by_kind[kind].first_move; move < table.by_kind[kind].end_move(); ++move) {
        if ((table.moves[move].all_symmetries & symmetry_bit(lying)) != 0) {
            return move;
        }
    }
    return -1;
}

/// Where `how`, which is a symmetry of the problem, takes `played`.
inline played_move image_of(const move_table& table, played_move played, pose how) {
    const search_move& move = table.moves[played.move];
    const pose at = pose_after(how, table.pose_of(played), move.sides, table.grid->sides());
    const int image = move_lying_as(table, move.kind, at);
    return {image, table.grid->usable.bit_index_of(at.position) + table.moves[image].anchor};
}

/// Those that keep the region, and after which each move looks as another of its kind does.
inline int symmetries_of_problem(move_table& table, step_budget& steps) {
    int symmetries = only_identity;
    for (int index = 1; index < 8; ++index) {
        symmetries |= is_symmetry_of(*table.grid, symmetry(index)) ? 1 << index : 0;
    }
    if (symmetries == only_identity || !steps.spend(16 * std::int64_t{size_of(table.moves)})) {
        return only_identity;
    }
    list_all_symmetries(table);
    for (int kind = 0; kind < size_of(table.kinds); ++kind) {
        for (int index = 1; index < 8 && table.by_kind[kind].move_count > 0; ++index) {
            const search_move& first = table.moves[table.by_kind[kind].first_move];
            if (move_lying_as(table, kind, compose(first.symmetry, symmetry(index))) < 0) {
                symmetries &= ~(1 << index);
            }
        }
    }
    return symmetries;
}

/// Meets the pivot's placements in the order of the search, so the first of each orbit claims the others.
/// Gives the cell of the last one that is not claimed.
inline int claim_orbits(move_table& table, int symmetries) {
    constexpr int unclaimed = only_identity;
    const kind_moves& pivot = table.by_kind[table.pivot];
    table.pivot_images.assign(to_size(table.grid->length() * pivot.move_count), unclaimed);
    int last_cell = -1;
    for (int at = 0; at < size_of(table.pivot_images); ++at) {
        const played_move played{pivot.first_move + at % pivot.move_count, at / pivot.move_count};
        if (table.pivot_images[at] != unclaimed || !table.fits(played, table.grid->usable)) {
            continue;
        }
        last_cell = played.cell;
        for (int index = 1; index < 8; ++index) {
            const bool applies = (symmetries >> index) % 2 == 1;
            const int other = applies ? table.pivot_index(image_of(table, played, symmetry(index))) : at;
            if (other != at && table.pivot_images[other] == unclaimed) {
                table.pivot_images[other] = 0;
                table.pivot_images[at] |= 1 << index;
            }
        }
    }
    return last_cell;
}

/// Gives the table a pivot, if there is one to be had, and a deadline for it if it `must_be_used`.
inline void choose_pivot(move_table& table, bool must_be_used, step_budget& steps) {
    const int hardest = hardest_single_kind(table);
    if (hardest < 0 || !table.masks.empty() || table.grid->length() > most_cells_for_pivot) {
        return;
    }
    if (const int symmetries = symmetries_of_problem(table, steps); symmetries != only_identity) {
        table.pivot = hardest;
        const int last_cell = claim_orbits(table, symmetries);
        steps.spend(size_of(table.pivot_images));
        table.set_deadline(hardest, must_be_used ? last_cell : INT_MAX);
    }
}

} // namespace seedmason::detail
