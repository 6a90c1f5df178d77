#pragma once

#include "moves.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Keeps the search from repeating itself in each mirror image and turn that leaves the problem as it is. A
/// set of those has a bit for each `symmetry`.
///
/// One kind with a single copy is the pivot. The symmetries sort its placements into orbits, and the
/// solutions with one placement of an orbit are images of those with another. So only the earliest is played.
class symmetry_pivot {
public:
    /// No pivot: every move is allowed, and stands for itself.
    void reset(const move_table& table) {
        table_ = &table;
        kind_ = -1;
    }

    void reserve(std::size_t kinds, int length) {
        way_of_turn_.reserve(8 * kinds);
        images_.reserve(8 * to_size(lesser(length, most_cells)));
    }

    /// Chooses a pivot, if there is one to be had. If it `must_be_used`, the table gets its deadline.
    void choose(move_table& table, const std::vector<piece_kind>& pieces, bool must_be_used,
                step_budget& steps) {
        const int hardest = hardest_single_kind();
        if (hardest < 0 || !table.zones.empty() || table.grid->length() > most_cells) {
            return;
        }
        unsigned group = symmetries_of_region();
        if (group != identity && steps.spend(16 * std::int64_t{size_of(table.moves)})) {
            group &= symmetries_of_moves(pieces);
            if (group != identity) {
                kind_ = hardest;
                const int last_cell = claim_orbits(group);
                steps.spend(size_of(images_));
                table.add_deadline({must_be_used ? last_cell : INT_MAX, kind_});
            }
        }
    }

    /// The pivot's kind, or -1.
    int kind() const { return kind_; }

    /// The symmetries that give the different solutions which one with `played` stands for. With none, the
    /// move is barred.
    unsigned images(played_move played) const {
        return (*table_)[played.move].kind == kind_ ? images_[index_of(played)] & all_eight : identity;
    }

    /// Where symmetry `index`, which is among some move's `images`, takes `played`.
    played_move image(played_move played, int index) const {
        const search_move& move = (*table_)[played.move];
        const pose at = table_->pose_of(played);
        const int turned = table_->kind_of(move).first_move + way_after(move, index);
        const point corner = orient_box(at.position, move.sides, table_->grid->sides(), symmetry(index));
        return {turned, table_->grid->usable().place_of(corner) + (*table_)[turned].anchor};
    }

private:
    static constexpr unsigned identity = 1;
    static constexpr unsigned all_eight = 255;
    static constexpr unsigned claimed = 256;

    /// Past this, the table of images costs more than it is likely to save.
    static constexpr int most_cells = 4160;

    /// The kind of one copy that has the fewest places to go, or -1.
    int hardest_single_kind() const {
        int hardest = -1;
        int fewest = INT_MAX;
        for (int at = 0; at + 1 < size_of(table_->kinds); ++at) {
            const kind_moves& kind = table_->kinds[to_size(at)];
            int places = 0;
            for (const search_move& move : table_->moves_of(kind)) {
                const point spare = table_->grid->sides() - move.sides;
                places += (spare.x + 1) * (spare.y + 1);
            }
            if (kind.counter == kind.unit && places > 0 && places < fewest) {
                hardest = at;
                fewest = places;
            }
        }
        return hardest;
    }

    unsigned symmetries_of_region() const {
        const flat_mask& usable = table_->grid->usable();
        const point sides = table_->grid->sides();
        const auto is_usable = [&](point cell) { return usable.from(usable.place_of(cell)) % 2; };
        unsigned group = identity;
        for (int index = 1; index < 8; ++index) {
            bool keeps = !lies_sideways(symmetry(index)) || sides.x == sides.y;
            for (int at = 0;
                 keeps && table_->grid->usable_cells() < sides.x * sides.y && at < sides.x * sides.y; ++at) {
                const point cell{at % sides.x, at / sides.x};
                keeps = is_usable(cell) == is_usable(orient_cell(cell, sides.x, sides.y, symmetry(index)));
            }
            group |= keeps ? 1U << index : 0U;
        }
        return group;
    }

    /// Those after which each move looks as another of its kind does.
    unsigned symmetries_of_moves(const std::vector<piece_kind>& pieces) {
        unsigned group = all_eight;
        way_of_turn_.assign(8 * pieces.size(), -1);
        for (std::size_t kind = 0; kind < pieces.size(); ++kind) {
            const span<const search_move> ways = table_->moves_of(table_->kinds[kind]);
            const polyomino shape = pieces[kind].shape.oriented(table_->grid->view().turn);
            for (int index = 0; index < 8; ++index) {
                for (int way = is_symmetry_of(shape, symmetry(index)) ? size_of(ways) : 0; way-- > 0;) {
                    const pose turn = compose(symmetry(index), symmetry(ways[way].turn));
                    way_of_turn_[8 * kind + to_size(symmetry_index(turn))] = way;
                }
            }
            for (int index = 0; index < 8 && !ways.empty(); ++index) {
                group &= way_after(ways[0], index) < 0 ? ~(1U << index) : all_eight;
            }
        }
        return group;
    }

    /// Which move of its kind `move` looks like after symmetry `index`, or -1.
    int way_after(const search_move& move, int index) const {
        const pose turn = compose(symmetry(move.turn), symmetry(index));
        return way_of_turn_[to_size(8 * move.kind + symmetry_index(turn))];
    }

    std::size_t index_of(played_move played) const {
        const kind_moves& pivot = table_->kinds[to_size(kind_)];
        return to_size(played.cell * pivot.move_count + played.move - pivot.first_move);
    }

    /// Meets the placements in the order of the search, so the first of each orbit claims the others. Gives
    /// the cell of the last one that is not barred.
    int claim_orbits(unsigned group) {
        const kind_moves& pivot = table_->kinds[to_size(kind_)];
        images_.assign(to_size(table_->grid->length() * pivot.move_count), 0);
        int last_cell = -1;
        for (int at = 0; at < size_of(images_); ++at) {
            const played_move played{pivot.first_move + at % pivot.move_count, at / pivot.move_count};
            if (images_[to_size(at)] != 0 ||
                !table_->fits((*table_)[played.move], played.cell, table_->grid->usable())) {
                continue;
            }
            last_cell = played.cell;
            for (unsigned left = group; left != 0; left &= left - 1) {
                if (unsigned& other = images_[index_of(image(played, lowest_bit(left)))]; other < claimed) {
                    other |= claimed;
                    images_[to_size(at)] |= 1U << lowest_bit(left);
                }
            }
        }
        return last_cell;
    }

    const move_table* table_ = nullptr;
    int kind_ = -1;
    std::vector<int> way_of_turn_; ///< By kind, and by the symmetry of its shape.
    std::vector<unsigned> images_; ///< By the pivot's placement.
};

} // namespace seedmason::detail
