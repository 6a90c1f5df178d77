#pragma once

#include "../core/result.hpp"
#include "../rng/basic_rng.hpp"
#include "map.hpp"
#include "options.hpp"
#include "plan/make_plan.hpp"
#include "solver/blame.hpp"
#include "solver/solver.hpp"

#include <utility>

namespace seedmason {

/// Makes room maps from options that it validates once. One generator serves one thread.
class room_map_generator {
public:
    /// Fails with `errc::invalid_argument` for an option that makes no sense, and with `errc::too_large` past
    /// a limit. Fails with `errc::impossible` for rules that it proves no map can obey, and with
    /// `errc::out_of_steps` for rules that seeds of its own nearly never meet. The error names the option.
    static result<room_map_generator> create(const room_map_options& options) {
        detail::room_map_plan plan;
        if (const result<void> valid = make_plan(options, plan); !valid) {
            return valid.error();
        }
        room_map_generator generator{std::move(plan)};
        if (!options.kinds.empty() && !generator.usually_works()) {
            return detail::explain_failure(generator.solver_.plan());
        }
        return generator;
    }

    /// Refills `out` with a map that meets every rule. Only its first filling of `out` allocates.
    ///
    /// Fails with `errc::out_of_steps`, naming the rule and leaving `out` as it was, if a bounded number of
    /// attempts finds no such map. Only rules at the very edge of the possible come to that.
    template <class Rng>
    result<void> generate(Rng&& source, room_map& out) {
        if (solver_.plan().layers.empty()) {
            return detail::fail(errc::invalid_argument,
                                "this room_map_generator was moved from; create another");
        }
        if (!solver_.solve(source)) {
            return detail::explain_failure(solver_.plan());
        }
        publish(out);
        return {};
    }

private:
    template <class Rng>
    friend result<room_map> generate_room_map(const room_map_options& options, Rng&& source);

    explicit room_map_generator(detail::room_map_plan&& plan) : solver_{std::move(plan)} {}

    static result<void> make_plan(const room_map_options& options, detail::room_map_plan& plan) {
        result<void> valid = detail::make_room_map_plan(options, plan);
        if (valid && !plan.meters.empty() && detail::is_proved_impossible(plan)) {
            return detail::name_the_clash(plan);
        }
        return valid;
    }

    /// Tries seeds until more have worked than failed, or two more have failed than worked.
    bool usually_works() {
        solver_.reserve();
        int lead = 0;
        for (rng source{0}; lead > -2 && lead < 1;) {
            lead += solver_.solve(source) ? 1 : -1;
        }
        return lead > 0;
    }

    void publish(room_map& out) const {
        const detail::room_draft& draft = solver_.draft();
        out.start_over(solver_.plan().kind_names, solver_.plan().top() + 1, draft.size(),
                       solver_.plan().most_rooms);
        for (int layer = 0; layer <= draft.top; ++layer) {
            out.layers_[layer] = draft.layers[layer].ids;
        }
        for (int id = 0, end = draft.size(); id < end; ++id) {
            const detail::draft_room& drafted = draft.rooms[id];
            out.rooms_[id] = {drafted.layer, drafted.position, detail::kind_index(draft.kinds[id])};
            out.exits_[id] = drafted.layer == draft.top ? room_map::exit_offsets{}
                                                        : room_map::exit_offsets::from(id, drafted.exits);
        }
    }

    detail::room_map_solver solver_;
};

/// Makes one map: the same as `room_map_generator` makes from that rng. Fails as its `create` and `generate`
/// do, but tries no seeds of its own.
template <class Rng>
result<room_map> generate_room_map(const room_map_options& options, Rng&& source) {
    detail::room_map_plan plan;
    if (const result<void> valid = room_map_generator::make_plan(options, plan); !valid) {
        return valid.error();
    }
    room_map map;
    if (const result<void> made = room_map_generator{std::move(plan)}.generate(source, map); !made) {
        return made.error();
    }
    return map;
}

} // namespace seedmason
