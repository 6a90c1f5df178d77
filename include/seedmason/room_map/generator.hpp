#pragma once

#include "../core/result.hpp"
#include "arena.hpp"
#include "check_options.hpp"
#include "cuts.hpp"
#include "deal.hpp"
#include "draft.hpp"
#include "extra_links.hpp"
#include "fill.hpp"
#include "layout.hpp"
#include "links.hpp"
#include "map.hpp"
#include "options.hpp"
#include "plan.hpp"
#include "plan_kinds.hpp"
#include "plan_routes.hpp"
#include "plan_shape.hpp"
#include "tallies.hpp"

#include <utility>

namespace seedmason {

/// Makes room maps from options that it validates once. One generator serves one thread.
class room_map_generator {
public:
    /// Fails with `errc::invalid_argument` for an option that makes no sense, with `errc::too_large` past a
    /// limit, and with `errc::impossible` for rules that it can tell will not be met. The message names the
    /// option or the kind.
    static result<room_map_generator> create(const room_map_options& options) {
        detail::room_map_plan plan;
        result<void> valid = detail::check_room_map_options(options);
        valid = valid ? detail::plan_room_counts(options, plan) : valid;
        valid = valid ? detail::plan_room_geometry(options, plan) : valid;
        valid = valid ? detail::plan_room_kinds(options, plan) : valid;
        valid = valid ? detail::plan_route_rules(plan) : valid;
        valid = valid ? detail::plan_room_fans(options, plan) : valid;
        valid = valid ? detail::plan_room_dealing(plan) : valid;
        if (!valid) {
            return valid.error();
        }
        return room_map_generator{std::move(plan)};
    }

    /// Refills `out` with a map that meets every rule. Only its first filling of `out` allocates.
    ///
    /// Fails with `errc::out_of_steps`, naming the rule and leaving `out` as it was, if a bounded number of
    /// attempts finds no such map. Only rules at the very edge of the possible come to that.
    template <class Rng>
    result<void> generate(Rng&& source, room_map& out) {
        if (plan_.layers.empty()) {
            return detail::fail(errc::invalid_argument,
                                "this room_map_generator was moved from; create another");
        }
        detail::unmet_room_rule unmet;
        const int tries = tries_per_calm();
        const int stride = plan_.most_rooms > huge_map_rooms ? huge_map_stride : 1;
        for (int attempt = 0; attempt < tries * rounds_per_sweep * sweeps; attempt += stride) {
            const int calm = detail::greater(0, attempt / tries % rounds_per_sweep - lively_rounds + 1);
            lay_out(calm, source);
            unmet = assign_kinds(calm, source);
            if (!unmet) {
                detail::add_extra_links(plan_, draft_, tallies_, source);
                detail::flatten_layers(plan_, draft_);
                publish(out);
                return {};
            }
        }
        return explain(unmet);
    }

private:
    // A map with fewer forks is duller, but its rules are easier. So attempts that fail grow calmer, round by
    // round, up to straight lanes; a second sweep starts lively again.
    static constexpr int lively_rounds = 3;
    static constexpr int rounds_per_sweep = lively_rounds + detail::full_room_calm;
    static constexpr int sweeps = 2;

    // On a huge map an attempt is slow, so only some rounds are tried. Straight lanes are among them.
    static constexpr int huge_map_rooms = 1'000'000;
    static constexpr int huge_map_stride = (rounds_per_sweep - 1) / 2;

    explicit room_map_generator(detail::room_map_plan plan)
        : plan_{std::move(plan)}, arena_{scratch_words(plan_)},
          draft_{plan_.layers.size(), plan_.most_rooms, arena_}, tallies_{plan_, arena_} {
        if (!plan_.bounds.empty()) {
            cutter_ = detail::route_cutter{plan_, arena_};
        }
    }

    static int scratch_words(const detail::room_map_plan& plan) {
        return detail::room_draft::words_for(plan.layers.size(), plan.most_rooms) +
               detail::route_tallies::words_for(plan) +
               (plan.bounds.empty() ? 0 : detail::route_cutter::words_for(plan));
    }

    /// Luck decides more on a small map, and attempts cost less.
    int tries_per_calm() const { return detail::greater(1, detail::lesser(32, 4096 / plan_.most_rooms)); }

    template <class Rng>
    void lay_out(int calm, Rng& source) {
        detail::draw_layer_sizes(plan_, draft_, calm, source);
        detail::place_rooms(plan_, draft_, source);
        detail::link_to_nearest_above(draft_);
        detail::repair_dead_ends(plan_, draft_);
        if (plan_.has_link_rules) {
            detail::limit_exits(draft_);
            detail::record_entries(draft_);
        }
    }

    template <class Rng>
    detail::unmet_room_rule assign_kinds(int calm, Rng& source) {
        if (plan_.kinds.empty()) {
            return {};
        }
        detail::place_lineups(plan_, draft_);
        if (plan_.bounds.empty()) {
            return detail::deal_exact_shares(plan_, draft_, calm > 0, source);
        }
        if (const auto unmet = cutter_.cut_all(plan_, draft_, source)) {
            return unmet;
        }
        if (const auto unmet = detail::room_filler{plan_, draft_, tallies_}.fill(source)) {
            return unmet;
        }
        return tallies_.audit(plan_, draft_, plan_.bounds.size());
    }

    void publish(room_map& out) const {
        if (out.kind_names_ != plan_.kind_names) {
            out.kind_names_ = std::vector<std::string>{plan_.kind_names};
        }
        out.make_room_for(plan_.layers.size(), plan_.most_rooms);
        for (int layer = 0, top = plan_.top(); layer <= top; ++layer) {
            out.layers_[layer] = draft_.layers[layer].ids;
        }
        for (int id = 0, end = draft_.size(); id < end; ++id) {
            const detail::draft_room& drafted = draft_.rooms[id];
            out.rooms_[id] = {drafted.layer, drafted.position, detail::kind_index(draft_.kinds[id])};
            out.exits_[id] = room_map::exit_offsets::from(id, drafted.exits);
        }
        for (int id = draft_.first_boss(); id < draft_.size(); ++id) {
            out.exits_[id] = {};
        }
    }

    error explain(detail::unmet_room_rule unmet) const {
        if (unmet.rule == detail::unmet_room_rule::empty_room) {
            return detail::fail(
                errc::out_of_steps, "no attempt found a kind for every room of layer ", unmet.subject,
                ", among ", plan_.names_of(plan_.layers[unmet.subject].allowed),
                "; raise a per_route, set a follows_itself, or give it more kinds or fewer rooms");
        }
        const detail::room_kind_plan& rules = plan_.kinds[unmet.subject];
        std::string rule = detail::concat("its share of ", rules.share, " in ", plan_.total_share);
        if (unmet.rule == detail::unmet_room_rule::per_route) {
            const bool implied = rules.cuts > rules.per_route.low;
            rule = implied ? detail::concat("the ", rules.cuts, " visits that the other kinds leave to it,")
                           : detail::concat("its per_route of ", rules.per_route);
        }
        return detail::fail(errc::out_of_steps, "kind \"", plan_.name_of(unmet.subject),
                            "\": no attempt met ", rule,
                            " beside the other rules; ask for less, or loosen its layers or follows_itself");
    }

    detail::room_map_plan plan_;
    detail::room_arena arena_;
    detail::room_draft draft_;
    detail::route_tallies tallies_;
    detail::route_cutter cutter_;
};

/// Makes one map. Fails as `room_map_generator::create` and `generate` do.
template <class Rng>
result<room_map> generate_room_map(const room_map_options& options, Rng&& source) {
    result<room_map_generator> generator = room_map_generator::create(options);
    if (!generator) {
        return generator.error();
    }
    room_map map;
    if (const result<void> made = generator->generate(source, map); !made) {
        return made.error();
    }
    return map;
}

} // namespace seedmason
