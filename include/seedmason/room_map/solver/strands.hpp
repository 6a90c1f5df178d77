#pragma once

// Gives kinds to some layers of a draft, strand by strand. The first strand is a random route through them.
// No links cross, so each further strand runs beside the finished rooms, from one of them to another, and
// closes one face of the map. Every route is checked when the last of its strands is solved.
//
// A copy of the face's other side always solves a strand, unless siblings must differ or a room's kind is
// given. When a strand has no solution, the strands since that other side are solved again.

#include "../plan/plan.hpp"
#include "metered_draft.hpp"
#include "strand_search.hpp"

namespace seedmason::detail {

class strand_solver {
public:
    explicit strand_solver(const room_map_plan& plan)
        : finished_(plan.layers.size()), ids_(to_size(plan.most_rooms)), strands_(ids_.size()),
          strand_of_(ids_.size()) {}

    /// Returns whether it filled `layers`, which are the top of the draft. `how.steps` is for each room.
    template <class Rng>
    bool fill(const room_map_plan& plan, metered_draft& draft, range layers, strand_search& search,
              strand_effort how, Rng& source) {
        split_into_strands(draft, layers, source);
        const room_kind_set visits = plan.siblings_differ ? plan.only_if_needed : 0;
        int solves_left = spare_solves + solves_per_strand * strand_count_;
        for (int next = 0; next < strand_count_; --solves_left) {
            const span<const int> ids = ids_of(next);
            const auto solves = [&](room_kind_set barred_in_diamonds) {
                const strand_effort each{how.steps * (size_of(ids) + 1), how.style, how.barred,
                                         barred_in_diamonds};
                return search.solve(plan, draft, ids, each, source) == strand_outcome::solved;
            };
            // The sibling across a diamond cannot make the same visit, so try first to keep visits out of
            // them.
            if (solves(visits) || (visits != 0 && solves(0))) {
                ++next;
            } else if (next == 0 || solves_left <= 0) {
                return false;
            } else {
                next = undo_back_from(draft, next, source);
            }
        }
        return true;
    }

private:
    static constexpr int spare_solves = 8;
    static constexpr int solves_per_strand = 4;

    struct strand {
        int first = 0; ///< Its place in `ids_`.
        int length = 0;
        int side = 0; ///< -1 or 1: which way from the finished rooms it lies. 0 for the first.
    };

    span<const int> ids_of(int index) const {
        return {&ids_[strands_[index].first], to_size(strands_[index].length)};
    }

    template <class Rng>
    void split_into_strands(const room_draft& draft, range layers, Rng& source) {
        id_count_ = strand_count_ = 0;
        range choices = draft.layers[layers.low].ids;
        for (int layer = layers.low; layer <= layers.high; ++layer) {
            const int id = choices.low + source.below(choices.high - choices.low + 1);
            finished_[layer] = range{id};
            choices = draft.rooms[id].exits;
        }
        add_strand(layers, 0);
        const range all = draft.ids_of(layers);
        for (int side = 2 * source.below(2) - 1; id_count_ <= all.high - all.low; side = -side) {
            add_strands_beside(draft, layers, side);
        }
    }

    /// The room next to the finished ones of `layer`. It may be outside the layer.
    int next_room(int layer, int side) const {
        return side < 0 ? finished_[layer].low - 1 : finished_[layer].high + 1;
    }

    /// Whether any of the rooms `ids` of `layer`, which lie towards `side`, is finished.
    bool touch_finished(range ids, int layer, int side) const {
        return side < 0 ? ids.high >= finished_[layer].low : ids.low <= finished_[layer].high;
    }

    /// Adds each strand on that side which starts and ends at finished rooms, or at an end of `layers`.
    void add_strands_beside(const room_draft& draft, range layers, int side) {
        constexpr int not_started = -1;
        int first = not_started;
        for (int layer = layers.low; layer <= layers.high; ++layer) {
            const int id = next_room(layer, side);
            if (!draft.layers[layer].ids.contains(id)) {
                first = not_started;
                continue;
            }
            const draft_room& next = draft.rooms[id];
            if (layer == layers.low || touch_finished(next.entries, layer - 1, side)) {
                first = layer;
            }
            if (first != not_started &&
                (layer == layers.high || touch_finished(next.exits, layer + 1, side))) {
                add_strand({first, layer}, side);
                first = not_started;
            }
        }
    }

    void add_strand(range layers, int side) {
        for (int layer = layers.low; layer <= layers.high; ++layer) {
            int& edge = side < 0 ? finished_[layer].low : finished_[layer].high;
            edge += side;
            ids_[id_count_++] = edge;
            strand_of_[edge] = strand_count_;
        }
        const int length = layers.high - layers.low + 1;
        strands_[strand_count_++] = {id_count_ - length, length, side};
    }

    /// Returns a strand beside `failed`, or now and then one further in, and clears all from there on.
    template <class Rng>
    int undo_back_from(metered_draft& draft, int failed, Rng& source) {
        int earlier = failed;
        do {
            earlier = strand_of_[source.pick(ids_of(earlier)) - strands_[earlier].side];
        } while (earlier > 0 && source.below(4) == 0);
        for (int place = strands_[earlier].first; place < strands_[failed].first; ++place) {
            if (has_several(draft.rooms[ids_[place]].allowed)) {
                draft.set_kind(ids_[place], 0);
            }
        }
        return earlier;
    }

    int_indexed<range> finished_; ///< The rooms of each layer that are in a strand so far.
    int_indexed<int> ids_;        ///< The rooms of each strand in turn, from the bottom.
    int_indexed<strand> strands_;
    int_indexed<int> strand_of_;
    int id_count_ = 0;
    int strand_count_ = 0;
};

} // namespace seedmason::detail
