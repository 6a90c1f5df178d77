#pragma once

#include "moves.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// The mirror images and turns that leave a whole problem as it is. A set of them has a bit for each
/// `symmetry`.
class symmetry_group {
public:
    /// The set of the one that does nothing.
    static constexpr unsigned identity = 1;

    symmetry_group() = default;

    /// It may lack some when `steps` runs out, which costs time and never truth.
    symmetry_group(const scan_grid& grid, const std::vector<piece_kind>& kinds, const move_table& table,
                   step_budget& steps)
        : grid_{&grid}, table_{&table} {
        for (int index = 1; index < 8; ++index) {
            const bool keeps = keeps_region(symmetry(index)) && keeps_kinds(kinds, symmetry(index), steps);
            members_ |= keeps ? 1U << index : 0U;
        }
        if (members_ != identity) {
            steps.spend(16 * std::int64_t{size_of(table.moves)});
            match_turns(kinds);
        }
    }

    unsigned members() const { return members_; }

    /// Where member `index` takes `played`, which must lie inside the grid.
    played_move image(played_move played, int index) const {
        const search_move& move = table_->moves[to_size(played.move)];
        const int turn = symmetry_index(compose(symmetry(move.turn), symmetry(index)));
        const int image = move_of_turn_[to_size(8 * move.kind + turn)];
        const point corner = orient_box(grid_->place_of(played.cell - move.anchor), move.sides,
                                        grid_->sides(), symmetry(index));
        return {image, grid_->cell_at(corner) + table_->moves[to_size(image)].anchor};
    }

private:
    bool keeps_region(pose how) const {
        const scan_grid& grid = *grid_;
        bool same = !lies_sideways(how) || grid.width() == grid.height();
        for (int cell = 0; same && grid.usable_cells() < grid.cells() && cell < grid.cells(); ++cell) {
            const point image = orient_cell(grid.place_of(cell), grid.width(), grid.height(), how);
            same = grid.blocked().test(cell) == grid.blocked().test(grid.cell_at(image));
        }
        return same;
    }

    /// Whether the image of each piece in play is a way that the same piece may lie.
    bool keeps_kinds(const std::vector<piece_kind>& kinds, pose how, step_budget& steps) const {
        const pose in_region = grid_->to_region(how);
        for (std::size_t at = 0; at < kinds.size(); ++at) {
            const piece_kind& kind = kinds[at];
            if (table_->slots[at].has_moves() && symmetry_index(in_region) >= symmetry_count(kind.allowed) &&
                (!steps.spend(8 + kind.area()) ||
                 canonical(kind.shape.oriented(in_region), kind.allowed) != kind.shape)) {
                return false;
            }
        }
        return true;
    }

    /// For each kind and each symmetry of a square, finds the move that looks as the kind does after it.
    void match_turns(const std::vector<piece_kind>& kinds) {
        move_of_turn_.resize(8 * kinds.size());
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            const kind_slot& slot = table_->slots[kind];
            const polyomino shape = kinds[kind].shape.oriented(grid_->view());
            for (int index = 0; slot.has_moves() && index < 8; ++index) {
                if (shape.oriented(symmetry(index)) != shape) {
                    continue;
                }
                for (int move = slot.first_move; move < slot.end_move; ++move) {
                    const pose same = compose(symmetry(index), symmetry(table_->moves[to_size(move)].turn));
                    move_of_turn_[8 * kind + to_size(symmetry_index(same))] = move;
                }
            }
        }
    }

    const scan_grid* grid_ = nullptr;
    const move_table* table_ = nullptr;
    unsigned members_ = identity;
    std::vector<int> move_of_turn_;
};

/// Keeps the search from repeating itself in each mirror image and turn of the region.
///
/// One kind with a single copy is the pivot. The symmetries sort its placements into orbits, and the
/// solutions with one placement of an orbit are images of those with another. So only the earliest is played.
class symmetry_pivot {
public:
    /// No pivot: every move is allowed, and stands for itself.
    symmetry_pivot() = default;

    /// `must_be_used` says that no solution leaves a piece in stock.
    symmetry_pivot(const scan_grid& grid, const std::vector<piece_kind>& kinds, const move_table& table,
                   bool must_be_used, step_budget& steps) {
        const int pivot = hardest_single_kind(grid, table);
        if (pivot < 0 || !table.zones.empty() || grid.cells() > most_cells) {
            return;
        }
        group_ = {grid, kinds, table, steps};
        if (group_.members() != symmetry_group::identity) {
            kind_ = pivot;
            first_move_ = table.slots[to_size(pivot)].first_move;
            moves_ = table.slots[to_size(pivot)].end_move - first_move_;
            steps.spend(std::int64_t{grid.cells()} * moves_);
            claim_orbits(grid, table);
            deadline_ = must_be_used ? deadline_ : INT_MAX;
        }
    }

    const symmetry_group& group() const { return group_; }

    /// The pivot's kind, or -1.
    int kind() const { return kind_; }

    /// Past this cell, a search that still holds the pivot has failed.
    int deadline() const { return deadline_; }

    /// The symmetries that give the different solutions which one with `played` stands for. With none, the
    /// move is barred.
    unsigned images(played_move played) const {
        const bool is_pivot = played.move >= first_move_ && played.move < first_move_ + moves_;
        return is_pivot ? images_[place_of(played)] : symmetry_group::identity;
    }

private:
    /// Past this, the table of images costs more than it is likely to save.
    static constexpr int most_cells = 4096;

    /// The kind of one copy that has the fewest places to go, or -1.
    static int hardest_single_kind(const scan_grid& grid, const move_table& table) {
        int hardest = -1;
        int fewest = INT_MAX;
        for (int kind = 0; kind + 1 < size_of(table.slots); ++kind) {
            const kind_slot& slot = table.slots[to_size(kind)];
            int places = 0;
            for (int move = slot.first_move; move < slot.end_move; ++move) {
                const point spare = grid.sides() - table.moves[to_size(move)].sides;
                places += (spare.x + 1) * (spare.y + 1);
            }
            if (slot.is_single() && places > 0 && places < fewest) {
                hardest = kind;
                fewest = places;
            }
        }
        return hardest;
    }

    std::size_t place_of(played_move played) const {
        return to_size(played.cell * moves_ + played.move - first_move_);
    }

    /// Meets the placements in the order of the search, so the first of each orbit claims the others.
    void claim_orbits(const scan_grid& grid, const move_table& table) {
        images_.resize(to_size((grid.cells() + 1) * moves_));
        bit_line claimed{size_of(images_)};
        deadline_ = -1;
        for (int at = 0; at < grid.cells() * moves_; ++at) {
            const played_move played{first_move_ + at % moves_, at / moves_};
            if (claimed.test(at) || !table.fits(table.moves[to_size(played.move)], grid.place_of(played.cell),
                                                grid, grid.blocked())) {
                continue;
            }
            deadline_ = played.cell;
            for (unsigned left = group_.members(); left != 0; left &= left - 1) {
                const int image = static_cast<int>(place_of(group_.image(played, lowest_bit(left))));
                if (!claimed.test(image)) {
                    claimed.flip(image, 1);
                    images_[to_size(at)] |= 1U << lowest_bit(left);
                }
            }
        }
    }

    symmetry_group group_;
    int kind_ = -1;
    int first_move_ = 0;
    int moves_ = 0;
    int deadline_ = INT_MAX;
    std::vector<std::uint32_t> images_;
};

} // namespace seedmason::detail
