#pragma once

#include "attempt.hpp"
#include "audit_options.hpp"
#include "blame.hpp"
#include "counts.hpp"
#include "floor_carver.hpp"
#include "proofs.hpp"
#include "writer.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// Makes a board: it draws the counts, and repeats one attempt, in rounds, until that works.
///
/// Every call takes the options that `prepare` took, so that a one-shot call need not copy them.
class attempt_loop {
public:
    board_draft draft;

    /// Checks the options, and does the work that is the same on every seed.
    result<void> prepare(const board_options& options) {
        if (auto valid = carves_floor(options) ? carver_.prepare(options) : result<void>{}; !valid) {
            return valid;
        }
        if (auto valid = board_audit{options}.run(); !valid) {
            return valid;
        }
        draft.kinds = make_kind_states(options);
        if (const int kind = order_.arrange(options, draft.kinds, priority::blockers); kind != no_kind) {
            return refuse_kind(
                errc::invalid_argument, options, kind, "close_to",
                "its rules lead back to itself, since a kind is placed after those it is close to, "
                "and a key after its doors; drop one close_to, or give it to the other kind");
        }
        if (auto valid = carves_floor(options) ? result<void>{} : draft.terrain.take_floor(options); !valid) {
            return valid;
        }
        const point size = board_size(options);
        budget_ = attempt_budget{(size.x + 2) * (size.y + 2)};
        return impossibility_proofs{draft, options}.run();
    }

    const attempt_budget& budget() const { return budget_; }

    /// Fills `out` with the board of `seed`, if one of its first `rounds` finds it.
    bool fill(const board_options& options, std::uint64_t seed, int rounds, board& out,
              std::vector<unmet_rule>* unmet = nullptr) {
        rng source{seed};
        for (int round = 0; round < rounds; ++round) {
            if (round % budget_.rounds_per_count() == 0) {
                draw_counts(options, draft.kinds, source);
            }
            if (run_round(options, source, unmet)) {
                board_writer::write(draft, options, seed, source, out);
                return true;
            }
        }
        return false;
    }

    /// The same with all of a seed's rounds, for options that have passed their trials.
    result<void> fill_or_fail(const board_options& options, std::uint64_t seed, board& out) {
        if (fill(options, seed, budget_.rounds_per_seed(), out)) {
            return {};
        }
        std::vector<unmet_rule> unmet;
        fill(options, seed, 1, out, &unmet);
        return blame(options, unmet, "");
    }

    /// Makes attempts with the counts that the draft has. Logs failures in `unmet`, if that is given.
    bool run_round(const board_options& options, rng& source, std::vector<unmet_rule>* unmet) {
        draft.forget_shortfalls();
        const int first_corner = source.below(4);
        for (int number = 0; number < budget_.attempts_per_round; ++number) {
            const attempt_style style = style_of(number, budget_.attempts_per_round, first_corner, source);
            if (style.first != order_.first()) {
                order_.arrange(options, draft.kinds, style.first);
            }
            const std::string_view misfit =
                carves_floor(options) ? carver_.carve(options, source, draft.terrain) : "";
            board_attempt attempt{draft, options, style, source};
            if (misfit.empty() && attempt.run(order_.kinds())) {
                return true;
            }
            // The other priorities forgo detours, so their failures would blame rules that can be met.
            if (unmet != nullptr && style.first == priority::blockers) {
                unmet->push_back(misfit.empty() ? attempt.unmet() : unmet_rule{no_kind, misfit});
            }
        }
        return false;
    }

private:
    kind_order order_;
    floor_carver carver_;
    attempt_budget budget_{1};
};

} // namespace seedmason::detail::placement
