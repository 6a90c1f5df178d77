#pragma once

#include "../search/backtracker.hpp"
#include "tiling_job.hpp"

#include <algorithm>
#include <cstdint>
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
        : job_{job}, random_{random}, steps_{steps} {}

    /// Sets `tiles` when it gives `found`. Gives `exhausted` only when it proves that the cells around the
    /// worst hole have no cover.
    search_end mend(std::vector<kind_placement>& tiles) {
        if (!table_.reset(job_.grid, job_.kinds, job_.task, steps_)) {
            return search_end::out_of_steps;
        }
        cells_.resize(to_size(free_.length()));
        cover_holes(steps_.left() / 8);
        if (holes_ > 0) {
            free_ = job_.grid.usable;
            const point worst = free_.cell_at(heaviest_cell({0, 0}, job_.grid.sides()));
            return has_no_cover(worst) ? search_end::exhausted : search_end::out_of_steps;
        }
        tiles.clear();
        for (int cell = 0; cell < free_.length(); ++cell) {
            if (cells_[cell].tile.cell == cell) {
                tiles.push_back(table_.to_placement(cells_[cell].tile));
            }
        }
        return search_end::found;
    }

private:
    /// Keeps the weight of any tile within an `int`.
    static constexpr int most_weight = 1 << 20;

    struct weighted_cell {
        played_move tile{-1, -1};
        int weight = 1;
        int tile_weight = 0; ///< Of all the cells of the tile that starts here.
    };

    int kind_of(played_move played) const { return table_.moves[played.move].kind; }

    void cover_holes(std::int64_t steps_to_leave) {
        for (int cell = 0; holes_ > 0 && steps_.left() > steps_to_leave;) {
            steps_.spend(1);
            if (const std::uint64_t ahead = free_.from(cell); ahead % 2 == 1) {
                cover(cell++);
            } else {
                cell += ahead != 0 ? lowest_bit(ahead) : 64;
            }
            cell = cell < free_.length() ? cell : 0;
        }
    }

    /// Ties are broken at random.
    void cover(int hole) {
        played_move best{};
        std::int64_t least = INT64_MAX;
        int ties = 0;
        for_each_way_to_cover(hole, job_.grid.usable, [&](played_move played) {
            const std::int64_t loss = weight_lost_by(played);
            ties = loss < least ? 0 : ties;
            if (loss <= least && loss != INT64_MAX && random_.below(++ties) == 0) {
                best = played;
                least = loss;
            }
        });
        cells_[hole].weight = lesser(cells_[hole].weight + 1, most_weight);
        if (ties > 0) {
            lay(best);
        }
    }

    /// The weight that `played` uncovers less what it covers, or `INT64_MAX` when it would lack a copy.
    std::int64_t weight_lost_by(played_move played) {
        std::int64_t loss = 0;
        bool has_copy = spare_[kind_of(played)] > 0;
        lifted_.clear();
        table_.for_each_cell(played, [&](int cell) {
            loss -= cells_[cell].weight;
            const played_move tile = cells_[cell].tile;
            if (tile.cell >= 0 && std::find(lifted_.begin(), lifted_.end(), tile.cell) == lifted_.end()) {
                lifted_.push_back(tile.cell);
                loss += cells_[tile.cell].tile_weight;
                has_copy = has_copy || kind_of(tile) == kind_of(played);
            }
        });
        return has_copy ? loss : INT64_MAX;
    }

    void lay(played_move played) {
        int weight = 0;
        table_.for_each_cell(played, [&](int cell) {
            if (cells_[cell].tile.cell >= 0) {
                lift(cells_[cell].tile);
            }
            cells_[cell].tile = played;
            weight += cells_[cell].weight;
        });
        table_.flip_cells(played, free_);
        cells_[played.cell].tile_weight = weight;
        --spare_[kind_of(played)];
        holes_ -= table_.moves[played.move].area;
    }

    void lift(played_move tile) {
        table_.for_each_cell(tile, [&](int cell) { cells_[cell].tile = {-1, -1}; });
        table_.flip_cells(tile, free_);
        ++spare_[kind_of(tile)];
        holes_ += table_.moves[tile.move].area;
    }

    /// Whether it is proved that no pieces, however many, cover the free cells within four of `centre`.
    /// The heaviest cells are the hardest, so they go first. It recurses at most once for each cell.
    bool has_no_cover(point centre) {
        const int cell = heaviest_cell(centre - point{4, 4}, centre + point{5, 5});
        if (cell < 0 || !steps_.spend(30)) {
            return false;
        }
        bool is_proved = true;
        for_each_way_to_cover(cell, free_, [&](played_move played) {
            table_.flip_cells(played, free_);
            is_proved = is_proved && has_no_cover(centre);
            table_.flip_cells(played, free_);
        });
        return is_proved && steps_.left() > 0;
    }

    /// Of the free cells from `low` to just short of `high`. With none, it is -1.
    int heaviest_cell(point low, point high) const {
        int heaviest = -1;
        for (int y = greater(low.y, 0); y < lesser(high.y, free_.rows()); ++y) {
            for (int x = greater(low.x, 0); x < lesser(high.x, free_.columns()); ++x) {
                const int cell = free_.bit_index_of({x, y});
                if (free_.from(cell) % 2 == 1 &&
                    (heaviest < 0 || cells_[cell].weight > cells_[heaviest].weight)) {
                    heaviest = cell;
                }
            }
        }
        return heaviest;
    }

    /// Calls `visit(played_move)` for each way to cover `cell` and only `free` ones, while steps last.
    template <class Visitor>
    void for_each_way_to_cover(int cell, const flat_mask& free, Visitor visit) {
        steps_.spend(1);
        for (int move = 0; move < size_of(table_.moves) && steps_.left() > 0; ++move) {
            const std::int64_t area = table_.moves[move].area;
            steps_.spend(area * (1 + area / 4));
            table_.for_each_cell({move, 0}, [&](int offset) {
                if (const played_move played{move, cell - offset};
                    played.cell >= 0 && table_.fits(played, free)) {
                    visit(played);
                }
            });
        }
    }

    const tiling_job& job_;
    rng& random_;
    step_budget& steps_;
    move_table table_;
    int_indexed<int> spare_ = job_.task.counts;
    int_indexed<weighted_cell> cells_;
    flat_mask free_ = job_.grid.usable;
    int holes_ = job_.grid.cells; ///< The cells of `free_`.
    std::vector<int> lifted_;     ///< The first cells of the tiles under the move that is being weighed.
};

} // namespace seedmason::detail
