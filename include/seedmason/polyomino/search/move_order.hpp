#pragma once

// The order in which the search takes cells, and tries the moves that fit one.

#include "free_cells.hpp"
#include "moves.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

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
/// Before all come the kinds that have an allowed mask. After all come those that cannot run out, which
/// nothing is gained by using up, and then the gap.
inline void put_awkward_kinds_first(move_table& table, rng& random) {
    for (int index = 0; index < size_of(table.kinds); ++index) {
        kind_moves& kind = table.by_kind[index];
        const int score = awkwardness(table.kinds[index].shape, kind.move_count) + random.below(64);
        const int head_start = kind.allowed_mask != no_mask ? INT_MIN / 2 : 0;
        kind.rank = kind.unit == 0 ? score : head_start - score;
    }
    table.by_kind.back().rank = INT_MAX;
    std::sort(table.moves.begin(), table.moves.end(), [&](const search_move& a, const search_move& b) {
        return std::pair{table.by_kind[a.kind].rank, a.first_word} <
               std::pair{table.by_kind[b.kind].rank, b.first_word};
    });
    for (int move = size_of(table.moves) - 1; move >= 0; --move) {
        table.by_kind[table.moves[move].kind].first_move = move;
    }
}

/// The last pieces have the least choice, so it matters most there that dead ends show soon. Once the rows
/// that are left are far fewer than they are long, the columns are the shorter way across.
inline void finish_by_columns(move_table& table) {
    const flat_mask& usable = table.grid->usable;
    int cells = 0;
    for (int rows = 1; rows <= lesser(usable.rows(), 12) && usable.columns() < 64; ++rows) {
        cells += count_bits(cells_in_row(usable, usable.rows() - rows));
        if (rows >= 5 && 5 * cells >= 8 * rows * rows) {
            table.rows_by_columns = rows;
        }
    }
}

/// Takes moves in the order of the table, but for about one in `odds` of the next `choices`.
struct move_picker {
    rng* random = nullptr;
    std::int64_t choices = 0;
    int odds = 1;

    bool picks_at_random() {
        if (choices == 0) {
            return false;
        }
        --choices;
        return random->below(odds) == 0;
    }

    /// Removes one of `moves`, which must not be 0.
    int take(std::uint64_t& moves) {
        const std::uint64_t rest = choices > 0 ? maybe_skip_some(moves) : moves;
        moves ^= rest & ~(rest - 1);
        return lowest_bit(rest);
    }

    std::uint64_t maybe_skip_some(std::uint64_t moves) {
        for (int skipped = picks_at_random() ? random->below(count_bits(moves)) : 0; skipped > 0; --skipped) {
            moves &= moves - 1;
        }
        return moves;
    }
};

} // namespace seedmason::detail
