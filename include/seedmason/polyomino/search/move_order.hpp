#pragma once

// The order in which the search takes cells, and tries the moves that fit one.

#include "moves.hpp"

#include <cstdint>

namespace seedmason::detail {

/// How hard a shape is to fit: long and crooked outlines are hard, and each orientation helps.
inline int awkwardness(const polyomino& shape, int orientation_count) {
    int edges_and_corners = 0;
    std::uint64_t below = 0;
    for (int y = 0; y <= shape.height(); ++y) {
        const std::uint64_t row = y < shape.height() ? shape.row_bits(y) : 0;
        const std::uint64_t level_edges = row ^ std::exchange(below, row);
        edges_and_corners += count_bits(level_edges) + count_bits(row ^ (row << 1)) +
                             count_bits(level_edges ^ (level_edges << 1));
    }
    return 16 * edges_and_corners + 4 * shape.width() * shape.height() -
           48 * bit_width(to_size(orientation_count));
}

/// Puts the awkward kinds first, to be placed while there is choice, and saves the easy ones for the last
/// cells. Kinds that are about as awkward come in a random order, so that each restart meets other ground.
///
/// Before all come the kinds that have a zone. After all come those that cannot run out, which nothing is
/// gained by using up, and then the gap.
inline void put_awkward_kinds_first(move_table& table, const std::vector<piece_kind>& pieces, rng& random) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        kind_moves& kind = table.kinds[at];
        const int score = awkwardness(pieces[at].shape, kind.move_count) + random.below(64);
        kind.rank = kind.unit == 0 ? score : kind.zone == no_zone ? -score : INT_MIN / 2 - score;
    }
    table.kinds.back().rank = INT_MAX;
    table.sort_by_rank();
}

/// The last pieces have the least choice, so it matters most there that dead ends show soon. Once the rows
/// that are left are far fewer than they are long, the columns are the shorter way across.
inline void finish_by_columns(move_table& table) {
    const flat_mask& usable = table.grid->usable();
    int cells = 0;
    for (int rows = 1; rows <= lesser(usable.rows(), 12) && usable.columns() < 64; ++rows) {
        cells +=
            count_bits(usable.from(usable.place_of({0, usable.rows() - rows})) & low_bits(usable.columns()));
        table.rows_by_columns = rows >= 5 && 5 * cells >= 8 * rows * rows ? rows : table.rows_by_columns;
    }
}

/// Takes moves in the order of the table, but for about one in `odds` of the next `choices`.
struct move_picker {
    rng* random = nullptr;
    std::int64_t choices = 0;
    int odds = 1;

    bool picks_at_random() {
        return SEEDMASON_UNLIKELY(choices > 0) && (--choices, random->below(odds) == 0);
    }

    /// Removes one of `moves`, which must not be 0.
    int take(std::uint64_t& moves) {
        std::uint64_t rest = moves;
        for (int skipped = picks_at_random() ? random->below(count_bits(moves)) : 0; skipped > 0; --skipped) {
            rest &= rest - 1;
        }
        moves ^= rest & (0 - rest);
        return lowest_bit(rest);
    }
};

} // namespace seedmason::detail
