#pragma once

#include "moves.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Keeps the search from repeating itself in each mirror image and turn of the region.
///
/// One kind with a single copy is the pivot. The symmetries sort its placements into orbits, and all the
/// placements of an orbit have equally many solutions. So only the earliest is played, and it counts for all.
class symmetry_pivot {
public:
    /// No pivot: every move is allowed, and counts once.
    symmetry_pivot() = default;

    /// `must_be_used` says that no solution leaves a piece in stock.
    symmetry_pivot(const scan_grid& grid, const std::vector<piece_kind>& kinds, const std::vector<int>& most,
                   const move_table& table, bool must_be_used, step_budget& steps) {
        const int pivot = hardest_single_kind(grid, most, table);
        if (pivot < 0 || grid.cells() > most_cells) {
            return;
        }
        std::vector<pose> group;
        for (int index = 0; index < 8; ++index) {
            const pose how = symmetry(index);
            if (keeps_region(grid, how) && keeps_kinds(grid, kinds, most, how, steps)) {
                group.push_back(how);
            }
        }
        if (group.size() > 1) {
            kind_ = pivot;
            first_move_ = table.slots[to_size(pivot)].first_move;
            moves_ = table.slots[to_size(pivot)].end_move - first_move_;
            steps.spend(std::int64_t{grid.cells()} * moves_ * size_of(group) / 2);
            weigh_orbits(grid, table, kinds[to_size(pivot)].shape.oriented(grid.view()), group);
            deadline_ = must_be_used ? deadline_ : INT_MAX;
        }
    }

    /// The pivot's kind, or -1.
    int kind() const { return kind_; }

    /// Past this cell, a search that still holds the pivot has failed.
    int deadline() const { return deadline_; }

    /// How many solutions each one with `move` on `cell` stands for. 0 bars the move there.
    unsigned weight(int cell, int move) const {
        const int own = move - first_move_;
        return own >= 0 && own < moves_ ? weights_[to_size(cell * moves_ + own)] : 1U;
    }

private:
    /// No search of a larger region ends by exhausting it with a piece that has one copy.
    static constexpr int most_cells = 4096;

    /// The kind of one copy that has the fewest places to go, or -1.
    static int hardest_single_kind(const scan_grid& grid, const std::vector<int>& most,
                                   const move_table& table) {
        int hardest = -1;
        int fewest = INT_MAX;
        for (std::size_t kind = 0; kind + 1 < most.size(); ++kind) {
            int places = 0;
            for (int move = table.slots[kind].first_move; move < table.slots[kind].end_move; ++move) {
                const point spare = grid.sides() - table.moves[to_size(move)].sides;
                places += (spare.x + 1) * (spare.y + 1);
            }
            if (most[kind] == 1 && places > 0 && places < fewest) {
                hardest = static_cast<int>(kind);
                fewest = places;
            }
        }
        return hardest;
    }

    static bool keeps_region(const scan_grid& grid, pose how) {
        bool same = !lies_sideways(how) || grid.width() == grid.height();
        for (int cell = 0; same && grid.usable_cells() < grid.cells() && cell < grid.cells(); ++cell) {
            const point image = orient_cell(grid.place_of(cell), grid.width(), grid.height(), how);
            same = grid.blocked().test(cell) == grid.blocked().test(grid.cell_at(image));
        }
        return same;
    }

    /// Whether the image of each piece is a way that the same piece may lie.
    static bool keeps_kinds(const scan_grid& grid, const std::vector<piece_kind>& kinds,
                            const std::vector<int>& most, pose how, step_budget& steps) {
        const pose in_region = compose(compose(grid.view(), how), undoing(grid.view()));
        const int index = in_region.turns + (in_region.mirrored ? 4 : 0);
        for (std::size_t at = 0; at < kinds.size(); ++at) {
            const piece_kind& kind = kinds[at];
            if (most[at] > 0 && index >= symmetry_count(kind.allowed) &&
                (!steps.spend(8 + kind.area()) ||
                 canonical(kind.shape.oriented(in_region), kind.allowed) != kind.shape)) {
                return false;
            }
        }
        return true;
    }

    /// Meets the placements in the order of the search, so the first of each orbit claims the others.
    void weigh_orbits(const scan_grid& grid, const move_table& table, const polyomino& shape,
                      const std::vector<pose>& group) {
        const search_move* moves = &table.moves[to_size(first_move_)];
        const std::array<int, 8> move_of_turn = moves_by_turn(shape, moves);
        weights_.assign(to_size((grid.cells() + 1) * moves_), 0);
        std::vector<std::uint8_t> claimed(weights_.size());
        deadline_ = -1;
        for (int at = 0; at < grid.cells() * moves_; ++at) {
            const search_move& move = moves[at % moves_];
            const point place = grid.place_of(at / moves_);
            if (claimed[to_size(at)] != 0 || !table.fits(move, place, grid, grid.blocked())) {
                continue;
            }
            deadline_ = at / moves_;
            for (const pose how : group) {
                const pose turn = compose(symmetry(move.turn), how);
                const int image = move_of_turn[to_size(turn.turns + (turn.mirrored ? 4 : 0))];
                const point corner = orient_box(place - point{move.anchor, 0}, move.sides, grid.sides(), how);
                std::uint8_t& seen =
                    claimed[to_size((grid.cell_at(corner) + moves[image].anchor) * moves_ + image)];
                weights_[to_size(at)] = static_cast<std::uint8_t>(weights_[to_size(at)] + 1 - seen);
                seen = 1;
            }
        }
    }

    /// For each symmetry of a square, the move that looks as `shape` does after it, where there is one.
    std::array<int, 8> moves_by_turn(const polyomino& shape, const search_move* moves) const {
        std::array<polyomino, 8> images;
        for (int index = 0; index < 8; ++index) {
            images[to_size(index)] = shape.oriented(symmetry(index));
        }
        std::array<int, 8> found{};
        for (std::size_t index = 0; index < 8; ++index) {
            for (int move = 0; move < moves_; ++move) {
                found[index] = images[index] == images[moves[move].turn] ? move : found[index];
            }
        }
        return found;
    }

    int kind_ = -1;
    int first_move_ = 0;
    int moves_ = 0;
    int deadline_ = INT_MAX;
    std::vector<std::uint8_t> weights_;
};

} // namespace seedmason::detail
