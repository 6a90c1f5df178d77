#pragma once

#include "backtracker.hpp"
#include "moves.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Tiles a region by laying a piece over one hole after another, and lifting the tiles that are in its way.
///
/// A cell gains weight each time it is the hole, and the piece to lay is the one that uncovers least weight.
/// So holes move on to fresh ground until they meet and close. That mends faults whose cure lies far away, as
/// with dominoes in a cave, where backtracking and patches both stall.
class tile_mender {
public:
    /// In a larger grid, holes take too long to meet.
    static constexpr int most_cells = 512 * 512;

    /// `copies` has those of each kind, and then 0 for the gap. The grid outlives the mender.
    tile_mender(const scan_grid& grid, const std::vector<piece_kind>& kinds, std::vector<int> copies,
                step_budget& steps)
        : grid_{grid}, steps_{steps}, table_{grid, kinds, copies, steps}, spare_{std::move(copies)},
          cells_(to_size(grid.cells())) {
        steps.spend(grid.cells());
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (!grid.blocked().test(cell)) {
                uncover(cell);
            }
        }
    }

    /// Sets `tiles` when it gives `found`. Gives `exhausted` only when it proves that the cells around the
    /// worst hole have no cover.
    search_end mend(search_dice& dice, std::vector<kind_placement>& tiles) {
        const std::int64_t steps_for_proof = steps_.left() / 4;
        while (!holes_.empty() && steps_.left() > steps_for_proof) {
            int& hole = holes_[to_size(dice.below(size_of(holes_)))];
            if (is_covered(hole)) {
                at(hole).is_listed = false;
                hole = holes_.back();
                holes_.pop_back();
            } else {
                cover(hole, dice);
            }
        }
        if (holes_.empty()) {
            tiles = laid_tiles();
            return search_end::found;
        }
        bit_line taken = grid_.blocked();
        const int worst = heaviest_cell({0, 0}, grid_.sides(), taken);
        return has_no_cover(grid_.place_of(worst), taken) ? search_end::exhausted : search_end::out_of_steps;
    }

private:
    static constexpr played_move no_tile{-1, -1};

    struct cell_state {
        played_move tile = no_tile;
        std::int64_t weight = 1;
        std::int64_t tile_weight = 0; ///< Of all the cells of the tile that starts here.
        std::int64_t weighed_at = 0;  ///< The last `weighings_` to have counted that tile.
        bool is_listed = false;
    };

    cell_state& at(int cell) { return cells_[to_size(cell)]; }
    bool is_covered(int cell) { return at(cell).tile.cell >= 0; }
    int& spare_of(played_move played) { return spare_[to_size(table_.moves[to_size(played.move)].kind)]; }

    std::vector<kind_placement> laid_tiles() const {
        std::vector<kind_placement> laid;
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            if (const played_move tile = cells_[to_size(cell)].tile; tile.cell == cell) {
                laid.push_back(table_.to_placement(tile, grid_));
            }
        }
        return laid;
    }

    /// Ties are broken at random.
    void cover(int hole, search_dice& dice) {
        played_move best = no_tile;
        std::int64_t least = INT64_MAX;
        int ties = 0;
        for_each_way_to_cover(hole, grid_.blocked(), [&](played_move played) {
            const std::int64_t loss = weight_lost_by(played);
            ties = loss < least ? 0 : ties;
            if (loss <= least && loss != INT64_MAX && dice.below(++ties) == 0) {
                best = played;
                least = loss;
            }
        });
        ++at(hole).weight;
        if (ties > 0) {
            lay(best);
        }
    }

    /// The weight that `played` uncovers less what it covers, or `INT64_MAX` when no copy would be left for
    /// it.
    std::int64_t weight_lost_by(played_move played) {
        ++weighings_;
        std::int64_t loss = 0;
        bool has_copy = spare_of(played) > 0;
        for_each_cell(played, [&](int cell) {
            loss -= at(cell).weight;
            const played_move tile = at(cell).tile;
            if (is_covered(cell) && std::exchange(at(tile.cell).weighed_at, weighings_) != weighings_) {
                loss += at(tile.cell).tile_weight;
                has_copy = has_copy || &spare_of(tile) == &spare_of(played);
            }
        });
        return has_copy ? loss : INT64_MAX;
    }

    void lay(played_move played) {
        std::int64_t weight = 0;
        for_each_cell(played, [&](int cell) {
            if (is_covered(cell)) {
                ++spare_of(at(cell).tile);
                for_each_cell(at(cell).tile, [&](int lifted) { uncover(lifted); });
            }
            at(cell).tile = played;
            weight += at(cell).weight;
        });
        at(played.cell).tile_weight = weight;
        --spare_of(played);
    }

    void uncover(int cell) {
        at(cell).tile = no_tile;
        if (!std::exchange(at(cell).is_listed, true)) {
            holes_.push_back(cell);
        }
    }

    /// Whether it is proved that no pieces, however many, cover the free cells within four of `centre`.
    /// The heaviest cells are the hardest, so they go first. It recurses at most once for each cell.
    bool has_no_cover(point centre, bit_line& taken) {
        const int cell = heaviest_cell(centre - point{4, 4}, centre + point{5, 5}, taken);
        bool is_proved = cell >= 0 && steps_.spend(30);
        if (is_proved) {
            for_each_way_to_cover(cell, taken, [&](played_move played) {
                table_.flip_cells(played, grid_, taken);
                is_proved = is_proved && has_no_cover(centre, taken);
                table_.flip_cells(played, grid_, taken);
            });
        }
        return is_proved && steps_.left() > 0;
    }

    /// Of the free cells from `low` to just short of `high`. With none, it is -1.
    int heaviest_cell(point low, point high, const bit_line& taken) {
        int heaviest = -1;
        for (int y = greater(low.y, 0); y < lesser(high.y, grid_.height()); ++y) {
            for (int x = greater(low.x, 0); x < lesser(high.x, grid_.width()); ++x) {
                const int cell = grid_.cell_at({x, y});
                if (!taken.test(cell) && (heaviest < 0 || at(cell).weight > at(heaviest).weight)) {
                    heaviest = cell;
                }
            }
        }
        return heaviest;
    }

    /// Calls `visit(played_move)` for each placement that covers `cell` and no `taken` one, while steps last.
    template <class Visitor>
    void for_each_way_to_cover(int cell, const bit_line& taken, Visitor visit) {
        const point target = grid_.place_of(cell);
        steps_.spend(1);
        for (int index = 0; index < size_of(table_.moves) && steps_.left() > 0; ++index) {
            const search_move& move = table_.moves[to_size(index)];
            steps_.spend(std::int64_t{move.area} * (1 + move.area / 4));
            table_.for_each_offset(move, [&](point offset) {
                if (offset.y <= target.y && table_.fits(move, target - offset, grid_, taken)) {
                    visit(played_move{index, grid_.cell_at(target - offset)});
                }
            });
        }
    }

    template <class Visitor>
    void for_each_cell(played_move played, Visitor visit) const {
        table_.for_each_offset(table_.moves[to_size(played.move)],
                               [&](point offset) { visit(played.cell + grid_.cell_at(offset)); });
    }

    const scan_grid& grid_;
    step_budget& steps_;
    move_table table_;
    std::vector<int> spare_;
    std::vector<cell_state> cells_;
    std::vector<int> holes_; ///< Every hole, and some cells that have since been covered.
    std::int64_t weighings_ = 0;
};

} // namespace seedmason::detail
