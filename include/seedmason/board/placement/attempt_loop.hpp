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
    // Not defaulted, so that it is not zeroed first.
    attempt_loop() {} // NOLINT(modernize-use-equals-default)

    /// Checks the options, and does the work that is the same on every seed.
    result<void> prepare(const board_options& options) {
        if (auto valid = carves_floor(options) ? carver_.prepare(options) : result<void>{}; !valid) {
            return valid;
        }
        if (auto valid = board_audit{options}.run(); !valid) {
            return valid;
        }
        draft_.kinds = make_kind_states(options);
        if (const int kind = order_.arrange(options, draft_.kinds, priority::blockers); kind != no_kind) {
            return refuse_kind(
                errc::invalid_argument, options, kind, "close_to",
                "its rules lead back to itself, since a kind is placed after those it is close to, "
                "and a key after its doors; drop one close_to, or give it to the other kind");
        }
        if (auto surveyed = carves_floor(options) ? result<void>{} : draft_.terrain.survey_given(options);
            !surveyed) {
            return surveyed;
        }
        const point size = board_size(options);
        cells_ = (size.x + 2) * (size.y + 2);
        return impossibility_proofs{draft_, options}.run();
    }

    bool is_prepared() const { return draft_.terrain.floor.columns() > 0; }

    /// Fills `out` with the board of `seed`, if one of its first `rounds` finds it.
    bool fill(const board_options& options, std::uint64_t seed, int rounds, board& out,
              std::vector<unmet_rule>* unmet = nullptr) {
        rng source{seed};
        for (int round = 0; round < rounds; ++round) {
            // Counts that fail twice as long as any trial may are as good as impossible, so they are redrawn.
            if (round == 0 || round % (2 * most_trial_rounds()) == 0) {
                draw_counts(options, draft_.kinds, source);
            }
            if (run_round(options, source, unmet)) {
                board_writer::write(draft_, options, seed, source, out);
                return true;
            }
        }
        return false;
    }

    /// The same, for options that have passed `run_trials`.
    ///
    /// Its first trial had 4 successes in at most n rounds, each with counts of its own, and a seed gets 256n
    /// more such rounds. All are independent and alike. So the first 4 successes lie among the first n rounds
    /// with a chance of at most 257^-4, whatever the rate of success: a pass and then a failure happen 2.3
    /// times in 10^10.
    result<void> fill_or_fail(const board_options& options, std::uint64_t seed, board& out) {
        if (fill(options, seed, 256 * most_trial_rounds() * 2 * most_trial_rounds(), out)) {
            return {};
        }
        std::vector<unmet_rule> unmet;
        fill(options, seed, 1, out, &unmet);
        return blame(options, unmet, no_kind);
    }

    /// Refuses options that work too rarely. So that counts stay uniform, they must also work at their
    /// hardest: the highest of every kind, and the lowest of the kinds that help others, alone and together.
    result<void> run_trials(const board_options& options) {
        const bool counts_vary = std::any_of(options.kinds.begin(), options.kinds.end(), count_varies);
        result<void> verdict = counts_vary ? run_trial(options, no_kind, true) : result<void>{};
        verdict = verdict ? run_trial(options, no_kind, false) : verdict;
        int helpers = 0;
        for (int kind = 0; verdict && kind < size_of(options.kinds); ++kind) {
            if (helps_others(options, kind)) {
                ++helpers;
                verdict = run_trial(options, kind, false);
            }
        }
        return verdict && helpers > 1 ? run_trial(options, every_helper, false) : verdict;
    }

    /// Takes all the memory that any seed can need. Call it after `run_trials`.
    void reserve(const board_options& options) { draft_.reserve(options); }
    bool is_reserved() const { return draft_.is_reserved(); }

private:
    static constexpr int trial_successes = 4;

    /// Large boards get fewer, so that a refusal stays quick.
    int misses_per_success() const { return lesser(greater((1 << 18) / cells_, 1), 8); }
    int most_trial_rounds() const { return trial_successes * (1 + misses_per_success()); }

    result<void> run_trial(const board_options& options, int scarce, bool draws_counts) {
        rng source = rng{scarce}.derive(draws_counts ? 1 : 0);
        std::vector<unmet_rule> unmet;
        for (int successes = 0, misses = 0; successes < trial_successes;) {
            if (draws_counts) {
                draw_counts(options, draft_.kinds, source);
            } else {
                set_extreme_counts(options, draft_.kinds, scarce);
            }
            if (run_round(options, source, &unmet)) {
                ++successes;
            } else if (++misses >= misses_per_success() * (successes + 1)) {
                return blame(options, unmet, scarce);
            }
        }
        return {};
    }

    /// Logs failures in `unmet`, if that is given.
    bool run_round(const board_options& options, rng& source, std::vector<unmet_rule>* unmet) {
        draft_.forget_shortfalls();
        const int length = attempts_per_round(cells_);
        const int first_corner = source.below(4);
        for (int number = 0; number < length; ++number) {
            const attempt_style style = style_of(number, length, first_corner, source);
            if (style.first != order_.first()) {
                order_.arrange(options, draft_.kinds, style.first);
            }
            const std::string_view misfit =
                carves_floor(options) ? carver_.carve(options, source, draft_.terrain) : "";
            board_attempt attempt{draft_, options, style, source};
            if (misfit.empty() && attempt.run(order_)) {
                return true;
            }
            // The other priorities forgo detours, so their failures would blame rules that can be met.
            if (unmet != nullptr && style.first == priority::blockers) {
                unmet->push_back(misfit.empty() ? attempt.unmet() : unmet_rule{no_kind, misfit});
            }
        }
        return false;
    }

    board_draft draft_;
    kind_order order_;
    floor_carver carver_;
    int cells_ = 0; ///< With the outer wall.
};

} // namespace seedmason::detail::placement
