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
          rows_(has_meters() ? rooms.size() : 0), leaving_{meters.quads, size_of(rooms)},
          most_entering_{meters.quads, size_of(rooms)} {
        for (int meter = 0; meter < size_of(meters.tabulated); ++meter) {
            leaving(start, meter) = meters.tabulated[meter].start;
        }
        reset_end_caps();
    }

    meter_table meters;

    bool has_meters() const { return meters.quads > 0; }

    /// The worst value that leaves room `id`, and the most that may enter it, once they are measured. The
    /// most that may enter `finish` is the caller's to set, before `forget`.
    int& leaving(int id, int meter) { return leaving_[quad_of(meter)][id][place_in_quad(meter)]; }
    int& most_entering(int id, int meter) { return most_entering_[quad_of(meter)][id][place_in_quad(meter)]; }

    void reset_end_caps() {
        for (int meter = 0; meter < size_of(meters.tabulated); ++meter) {
            most_entering(finish, meter) = meters.tabulated[meter].end_cap;
        }
    }

    /// Notes that the rooms `ids` are new, or have changed.
    void forget(range ids) {
        for (int id = ids.low; id <= ids.high && has_meters(); ++id) {
            rows_[id] = meters.row_of(rooms[id].layer, kinds[id]);
        }
        known_below_ = lesser(known_below_, ids.low);
        known_from_ = lesser(greater(known_from_, ids.high + 1), size());
    }

    void set_kind(int id, room_kind_set kind) {
        kinds[id] = kind;
        if (has_meters()) {
            rows_[id] = meters.row_of(rooms[id].layer, kind);
            known_below_ = lesser(known_below_, id);
            known_from_ = greater(known_from_, id + 1);
        }
    }

    void add_link(int from, int to) {
        range& exits = rooms[from].exits;
        range& entries = rooms[to].entries;
        exits = {lesser(exits.low, to), greater(exits.high, to)};
        entries = {lesser(entries.low, from), greater(entries.high, from)};
        known_below_ = lesser(known_below_, to);
        known_from_ = greater(known_from_, from + 1);
    }

    /// Brings up to date what arrives at room `lowest` and all before it, and what may leave room `highest`
    /// and all after it.
    void measure(int lowest, int highest) {
        measure_up_to(rooms[lowest].layer == 0 ? -1 : rooms[lowest].entries.high);
        measure_down_to(rooms[highest].exits.low);
    }

    const quad_effect& effect_of(int id, int quad) const { return meters.effect(rows_[id], quad); }

    /// Finds the worst values that arrive at room `id`, which must be measured.
    void find_arriving(int id, int quad, meter_quad& worst) {
        const meter_quad* const values = leaving_[quad];
        worst = values[rooms[id].entries.low];
        visit_run(rooms[id].entries, [&](int entry) { keep_highest(worst, values[entry]); });
    }

    /// Finds the most that may leave room `id`, which must be measured.
    void find_most_leaving(int id, int quad, meter_quad& most) {
        const meter_quad* const caps = most_entering_[quad];
        most = caps[rooms[id].exits.low];
        visit_run(rooms[id].exits, [&](int exit) { keep_lowest(most, caps[exit]); });
    }

    /// Whether every meter would hold on every route through room `id`, if it were of `kind`.
    bool meters_allow(int id, room_kind_set kind) {
        measure(id, id);
        cap_check caps;
        for (int quad = 0; quad < meters.quads; ++quad) {
            meter_quad worst;
            meter_quad most;
            find_arriving(id, quad, worst);
            find_most_leaving(id, quad, most);
            meters.effect(meters.row_of(rooms[id].layer, kind), quad).carry_down(most);
            caps.add(worst, most);
        }
        return caps.all_within();
    }

    /// Whether every meter would hold on the routes that a new link opens.
    bool meters_allow_link(int from, int to) {
        if (!has_meters()) {
            return true;
        }
        measure_up_to(from);
        measure_down_to(to);
        cap_check caps;
        for (int quad = 0; quad < meters.quads; ++quad) {
            caps.add(leaving_[quad][from], most_entering_[quad][to]);
        }
        return caps.all_within();
    }

private:
    void measure_up_to(int last) {
        const int first = std::exchange(known_below_, greater(known_below_, last + 1));
        for (int quad = 0; quad < meters.quads && first <= last; ++quad) {
            for (int id = first; id <= last; ++id) {
                meter_quad values;
                find_arriving(id, quad, values);
                effect_of(id, quad).carry_up(values);
                leaving_[quad][id] = values;
            }
        }
    }

    void measure_down_to(int first) {
        const int last = std::exchange(known_from_, lesser(known_from_, first)) - 1;
        for (int quad = 0; quad < meters.quads && first <= last; ++quad) {
            for (int id = last; id >= first; --id) {
                meter_quad most;
                find_most_leaving(id, quad, most);
                effect_of(id, quad).carry_down(most);
                most_entering_[quad][id] = most;
            }
        }
    }

    int_indexed<int> rows_;   ///< Each room's row of `meters`.
    quad_grid leaving_;       ///< By quad and room. Up to date for the ids under `known_below_`.
    quad_grid most_entering_; ///< The same, for the ids from `known_from_`.
    int known_below_ = 0;
    int known_from_ = 0;
};

} // namespace seedmason::detail
