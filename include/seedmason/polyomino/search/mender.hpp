#pragma once

#include "backtracker.hpp"
#include "tiling_job.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Tiles a ragged region by passing over it again and again. It lays a piece over each hole that it meets,
/// and lifts the tiles that are in the way.
///
/// A cell gains weight each time it is the hole, and the piece to lay is the one that uncovers least weight.
/// So a hole moves on until it meets another, even one that lies far away, as with dominoes in a cave.
class tile_mender {
public:
    tile_mender(const tiling_job& job, rng& random, step_budget& steps)
        : job_{job}, random_{random}, steps_{steps}, spare_{job.task.counts}, free_{job.grid.usable()},
          holes_{job.task.area} {}

    /// Sets `tiles` when it gives `found`. Gives `exhausted` only when it proves that the cells around the
    /// worst hole have no cover.
    search_end mend(std::vector<kind_placement>& tiles) {
        if (!table_.reset(job_.grid, job_.list.kinds, {}, spare_, steps_)) {
            return search_end::out_of_steps;
        }
        cells_.resize(to_size(free_.length()));
        const std::int64_t steps_for_proof = steps_.left() / 8;
        for (int cell = 0; holes_ > 0 && steps_.left() > steps_for_proof;
             cell = cell < free_.length() ? cell : 0) {
            steps_.spend(1);
            if (const std::uint64_t ahead = free_.from(cell); ahead % 2 == 0) {
                cell += ahead != 0 ? lowest_bit(ahead) : 64;
            } else {
                cover(cell++);
            }
        }
        if (holes_ > 0) {
            free_ = job_.grid.usable();
            const point worst = free_.cell_at(heaviest_cell({0, 0}, job_.grid.sides()));
            return has_no_cover(worst) ? search_end::exhausted : search_end::out_of_steps;
        }
        tiles.clear();
        for (int cell = 0; cell < free_.length(); ++cell) {
            if (at(cell).tile.cell == cell) {
                tiles.push_back(table_.to_placement(at(cell).tile));
            }
        }
        return search_end::found;
    }

private:
    /// Keeps the weight of any tile within an `int`.
    static constexpr int most_weight = 1 << 20;

    struct cell_state {
        played_move tile{-1, -1};
        int weight = 1;
        int tile_weight = 0; ///< Of all the cells of the tile that starts here.
    };

    cell_state& at(int cell) { return cells_[to_size(cell)]; }
    bool is_covered(int cell) { return at(cell).tile.cell >= 0; }
    int& spare_of(played_move played) { return spare_[to_size(table_[played.move].kind)]; }

    /// Ties are broken at random.
    void cover(int hole) {
        played_move best{};
        std::int64_t least = INT64_MAX;
        int ties = 0;
        for_each_way_to_cover(hole, job_.grid.usable(), [&](played_move played) {
            const std::int64_t loss = weight_lost_by(played);
            ties = loss < least ? 0 : ties;
            if (loss <= least && loss != INT64_MAX && random_.below(++ties) == 0) {
                best = played;
                least = loss;
            }
        });
        at(hole).weight = lesser(at(hole).weight + 1, most_weight);
        if (ties > 0) {
            lay(best);
        }
    }

    /// The weight that `played` uncovers less what it covers, or `INT64_MAX` when no copy would be left for
    /// it.
    std::int64_t weight_lost_by(played_move played) {
        std::int64_t loss = 0;
        bool has_copy = spare_of(played) > 0;
        lifted_.clear();
        table_.for_each_cell(played, [&](int cell) {
            loss -= at(cell).weight;
            const played_move tile = at(cell).tile;
            if (is_covered(cell) && std::find(lifted_.begin(), lifted_.end(), tile.cell) == lifted_.end()) {
                lifted_.push_back(tile.cell);
                loss += at(tile.cell).tile_weight;
                has_copy = has_copy || table_[tile.move].kind == table_[played.move].kind;
            }
        });
        return has_copy ? loss : INT64_MAX;
    }

    void lay(played_move played) {
        int weight = 0;
        table_.for_each_cell(played, [&](int cell) {
            if (is_covered(cell)) {
                lift(at(cell).tile);
            }
            at(cell).tile = played;
            weight += at(cell).weight;
        });
        table_.flip_cells(played, free_);
        at(played.cell).tile_weight = weight;
        --spare_of(played);
        holes_ -= table_[played.move].area;
    }

    void lift(played_move tile) {
        table_.for_each_cell(tile, [&](int cell) { at(cell).tile = {-1, -1}; });
        table_.flip_cells(tile, free_);
        ++spare_of(tile);
        holes_ += table_[tile.move].area;
    }

    /// Whether it is proved that no pieces, however many, cover the free cells within four of `centre`.
    /// The heaviest cells are the hardest, so they go first. It recurses at most once for each cell.
    bool has_no_cover(point centre) {
        const int cell = heaviest_cell(centre - point{4, 4}, centre + point{5, 5});
        bool is_proved = cell >= 0 && steps_.spend(30);
        if (is_proved) {
            for_each_way_to_cover(cell, free_, [&](played_move played) {
                table_.flip_cells(played, free_);
                is_proved = is_proved && has_no_cover(centre);
                table_.flip_cells(played, free_);
            });
        }
        return is_proved && steps_.left() > 0;
    }

    /// Of the free cells from `low` to just short of `high`. With none, it is -1.
    int heaviest_cell(point low, point high) {
        int heaviest = -1;
        for (int y = greater(low.y, 0); y < lesser(high.y, free_.rows()); ++y) {
            for (int x = greater(low.x, 0); x < lesser(high.x, free_.columns()); ++x) {
                const int cell = free_.place_of({x, y});
                if (free_.from(cell) % 2 == 1 && (heaviest < 0 || at(cell).weight > at(heaviest).weight)) {
                    heaviest = cell;
                }
            }
        }
        return heaviest;
    }

    /// Calls `visit(played_move)` for each placement that covers `cell` and only `free` ones, while steps
    /// last.
    template <class Visitor>
    void for_each_way_to_cover(int cell, const flat_mask& free, Visitor visit) {
        steps_.spend(1);
        for (int move = 0; move < size_of(table_.moves) && steps_.left() > 0; ++move) {
            steps_.spend(std::int64_t{table_[move].area} * (1 + table_[move].area / 4));
            table_.for_each_cell({move, 0}, [&](int offset) {
                if (offset <= cell && table_.fits(table_[move], cell - offset, free)) {
                    visit(played_move{move, cell - offset});
                }
            });
        }
    }

    const tiling_job& job_;
    rng& random_;
    step_budget& steps_;
    move_table table_;
    std::vector<int> spare_;
    std::vector<cell_state> cells_;
    flat_mask free_;
    int holes_;               ///< The cells of `free_`.
    std::vector<int> lifted_; ///< The first cells of the tiles under the move that is being weighed.
};

} // namespace seedmason::detail
