#pragma once

// A draft that knows, for each room and meter, the worst value that leaves the room and the most that may
// enter it. Those two tell at once whether a room may take a kind, or a link may be added. A room with no
// kind yet counts as the best that it could be.
//
// Values are worked out when they are asked for: upwards from the lowest room that changed, and downwards
// from the highest. So a series of changes from the bottom of the map to the top takes linear time in all.

#include "../plan/plan.hpp"
#include "draft.hpp"
#include "meter_table.hpp"

#include <optional>
#include <utility>

namespace seedmason::detail {

class metered_draft : public room_draft {
public:
    metered_draft(const room_map_plan& plan, int most_rooms, std::optional<rule_source> some_route = {})
        : room_draft{size_of(plan.layers), most_rooms}, meters{plan, some_route},
          rows_(meters.groups == 0 ? 0 : rooms.size()), leaving_(rooms.size() * to_size(meters.groups)),
          most_entering_(leaving_.size()) {
        for (int meter = 0; meter < size_of(meters.tabulated); ++meter) {
            leaving(meter / meters_per_group)[start][place_of(meter)] =
                static_cast<float>(meters.tabulated[meter].start);
        }
        reset_end_caps();
    }

    meter_table meters;

    bool has_meters() const { return meters.groups > 0; }

    /// The most that may leave the top layer. Set it before `forget`.
    meter_values& end_caps(int group) { return most_entering(group)[finish]; }

    void reset_end_caps() {
        for (int meter = 0; meter < size_of(meters.tabulated); ++meter) {
            end_caps(meter / meters_per_group)[place_of(meter)] =
                static_cast<float>(meters.tabulated[meter].end_cap);
        }
    }

    /// Notes that the rooms `ids` are new, or have changed.
    void forget(range ids) {
        for (int id = ids.low; id <= ids.high && meters.groups > 0; ++id) {
            rows_[id] = meters.row_of(rooms[id].layer, kinds[id]);
        }
        known_below_ = lesser(known_below_, ids.low);
        known_from_ = lesser(greater(known_from_, ids.high + 1), size());
    }

    void set_kind(int id, room_kind_set kind) {
        kinds[id] = kind;
        if (meters.groups > 0) {
            rows_[id] = meters.row_of(rooms[id].layer, kind);
            known_below_ = lesser(known_below_, id);
            known_from_ = greater(known_from_, id + 1);
        }
    }

    /// Brings up to date what arrives at room `lowest` and all before it, and what may leave room `highest`
    /// and all after it.
    void measure(int lowest, int highest) {
        measure_up_to(rooms[lowest].layer == 0 ? -1 : rooms[lowest].entries.high);
        measure_down_to(rooms[highest].exits.low);
    }

    /// The worst values that arrive at room `id`, which must be measured.
    SEEDMASON_ALWAYS_INLINE meter_values arriving(int id, int group) {
        return join_over(rooms[id].entries, leaving(group), highest_of);
    }

    /// The most that may leave room `id`, which must be measured.
    SEEDMASON_ALWAYS_INLINE meter_values most_leaving(int id, int group) {
        return join_over(rooms[id].exits, most_entering(group), lowest_of);
    }

    /// Whether every meter would hold on every route through room `id`, if it were of `kind`.
    bool meters_allow(int id, room_kind_set kind) {
        measure(id, id);
        bool allowed = true;
        for (int group = 0; group < meters.groups; ++group) {
            const group_effect& effect = meters.effect(rooms[id].layer, kind, group);
            allowed &= all_within(arriving(id, group), effect.most_entering(most_leaving(id, group)));
        }
        return allowed;
    }

    /// Whether every meter would hold on the routes that a new link opens.
    bool meters_allow_link(int from, int to) {
        if (meters.groups == 0) {
            return true;
        }
        measure_up_to(from);
        measure_down_to(to);
        bool allowed = true;
        for (int group = 0; group < meters.groups; ++group) {
            allowed &= all_within(leaving(group)[from], most_entering(group)[to]);
        }
        return allowed;
    }

    void add_link(int from, int to) {
        range& exits = rooms[from].exits;
        range& entries = rooms[to].entries;
        exits = {lesser(exits.low, to), greater(exits.high, to)};
        entries = {lesser(entries.low, from), greater(entries.high, from)};
        known_below_ = lesser(known_below_, to);
        known_from_ = greater(known_from_, from + 1);
    }

private:
    meter_values* leaving(int group) { return &leaving_[group * (finish + 1)]; }
    meter_values* most_entering(int group) { return &most_entering_[group * (finish + 1)]; }

    void measure_up_to(int last) {
        const int first = std::exchange(known_below_, greater(known_below_, last + 1));
        for (int group = 0; group < meters.groups && first <= last; ++group) {
            meter_values* const values = leaving(group);
            for (int id = first; id <= last; ++id) {
                values[id] =
                    meters.effect(rows_[id], group).leaving(join_over(rooms[id].entries, values, highest_of));
            }
        }
    }

    void measure_down_to(int first) {
        const int last = std::exchange(known_from_, lesser(known_from_, first)) - 1;
        for (int group = 0; group < meters.groups && first <= last; ++group) {
            meter_values* const caps = most_entering(group);
            for (int id = last; id >= first; --id) {
                caps[id] = meters.effect(rows_[id], group)
                               .most_entering(join_over(rooms[id].exits, caps, lowest_of));
            }
        }
    }

    int_indexed<int> rows_;                   ///< Each room's row of `meters`.
    int_indexed<meter_values> leaving_;       ///< Up to date for the ids under `known_below_`.
    int_indexed<meter_values> most_entering_; ///< Up to date for the ids from `known_from_`.
    int known_below_ = 0;
    int known_from_ = 0;
};

} // namespace seedmason::detail
