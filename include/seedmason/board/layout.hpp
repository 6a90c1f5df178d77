#pragma once

#include "../core/assert.hpp"
#include "../rng/basic_rng.hpp"
#include "rules.hpp"
#include "scatter.hpp"

#include <utility>
#include <vector>

namespace seedmason::detail {

/// Decides the cells of one board: the start, the exit and each kind's objects.
class board_layout {
public:
    /// The objects of one rule.
    struct batch {
        int wanted = 0;
        int first = 0; ///< Among the site's cells in use.
        int placed = 0;
        bool got_stuck = false;
    };

    /// Takes a site and rules that `board_planner` has seen. If it found no plan, `rehearse` must succeed
    /// before `arrange`.
    board_layout(board_scatter site, std::vector<object_rule> rules, int planned_start)
        : site_{std::move(site)}, rules_{std::move(rules)},
          batches_(rules_.size()), planned_start_{planned_start} {
        for (const object_rule& rule : rules_) {
            blockers_end_ += rule.blocks ? 1U : 0U;
            ruled_end_ += rule.blocks || rule.needs_seats() ? 1U : 0U;
            plain_end_ += rule.blocks || rule.is_promised() ? 1U : 0U;
            (rule.blocks ? blockers_need_steps_ : others_need_steps_) |= rule.needs_steps();
        }
    }

    /// Whether chance alone often meets the rules, as when walls make the distances or a cleverer packing
    /// than the plan's is common. If so, one lucky seed replaces the plan.
    bool rehearse() {
        return site_.grid().columns() * site_.grid().rows() <= most_rehearsed_cells &&
               often_succeeds(blocker_counts::lowest) && often_succeeds(blocker_counts::highest);
    }

    /// Nearly always the first attempt succeeds. The last one cannot fail.
    template <class Rng>
    void arrange(Rng& source) {
        draw_counts(source);
        caution_ = caution::none;
        for (int failures = 1; !attempt(source); ++failures) {
            SEEDMASON_ASSERT(caution_ != caution::full, "board_generator: the fallback plan failed");
            if (lucky_seed_ == no_seed) {
                grow_cautious(failures);
            } else if (failures == unplanned_attempts) {
                const bool repeated = attempt_with_seed(lucky_seed_, blocker_counts::highest);
                SEEDMASON_ASSERT(repeated, "board_generator: the lucky seed failed");
                return;
            }
        }
    }

    const board_scatter& site() const { return site_; }
    const std::vector<object_rule>& rules() const { return rules_; }
    const batch& batch_of(std::size_t rule) const { return batches_[rule]; }
    int start() const { return start_; }
    int exit() const { return exit_; }

private:
    /// How closely an attempt follows the fallback plan of plan.hpp.
    enum class caution {
        none, ///< It ignores the plan.
        some, ///< It keeps blockers off the reserved cells, and seats the spaced kinds that have got stuck.
        full, ///< It also takes the plan's start, and seats every kind that has seats.
    };

    /// Few blockers make short walks, and many leave little room, so a rehearsal tries both.
    enum class blocker_counts { lowest, highest };

    static constexpr int free_attempts = 6;
    static constexpr int random_attempts = 10;
    static constexpr int unplanned_attempts = 100;
    static constexpr int most_rehearsed_cells = 1 << 16; // So that a refusal stays quick.
    static constexpr int no_seed = -1;

    /// Asks for four successes, and gives up early when under about one attempt in four is one.
    bool often_succeeds(blocker_counts blockers) {
        int successes = 0;
        for (int seed = 0; successes < 4 && seed < 8 + 4 * successes; ++seed) {
            if (attempt_with_seed(seed, blockers)) {
                ++successes;
                lucky_seed_ = seed;
            }
        }
        return successes == 4;
    }

    /// An attempt at the highest counts that goes the same way every time.
    bool attempt_with_seed(int seed, blocker_counts blockers) {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const object_rule& rule = rules_[index];
            if (rule.is_promised() && rule.count.high > site_.terrain().room) {
                return false;
            }
            batches_[index] = {rule.blocks && blockers == blocker_counts::lowest ? rule.count.low
                                                                                 : rule.count.high};
        }
        rng source{seed};
        return attempt(source);
    }

    void grow_cautious(int failures) {
        caution_ = failures < free_attempts     ? caution::none
                   : failures < random_attempts ? caution::some
                                                : caution::full;
        // Leaving out a seated blocker could seal its seat in.
        for (std::size_t index = 0; caution_ == caution::full && index < blockers_end_; ++index) {
            if (rules_[index].needs_seats()) {
                batches_[index].wanted = rules_[index].count.high;
            }
        }
    }

    template <class Rng>
    bool attempt(Rng& source) {
        site_.clear();
        place_start(source);
        keep_a_doorstep(source);
        if (blockers_need_steps_) {
            site_.measure_from(start_, exit_cell::open);
        }
        if (!place_kinds(0, blockers_end_, source)) {
            return false;
        }
        if (others_need_steps_ || site_.terrain().exit == no_cell) {
            site_.measure_from(start_, exit_cell::open);
        }
        return place_exit(source) && place_kinds(blockers_end_, ruled_end_, source) &&
               place_plain_kinds(source) && place_kinds(plain_end_, rules_.size(), source);
    }

    template <class Rng>
    void draw_counts(Rng& source) {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const range count = rules_[index].count;
            const auto extra = static_cast<unsigned>(count.high - count.low);
            batches_[index] = {count.low + (extra == 0 ? 0 : static_cast<int>(source.below(extra + 1)))};
        }
    }

    template <class Rng>
    void place_start(Rng& source) {
        start_ = planned_start_;
        if (site_.terrain().start == no_cell) {
            if (caution_ != caution::full) {
                start_ = pick_landmark(
                    source, [&](int cell) { return !site_.marks().has_any(cell, cell_marks::wall); });
            }
            site_.hold(start_, cell_marks::taken);
        }
    }

    /// A fixed exit counts as a wall, so one way into it must stay open. The plan has reserved its own.
    template <class Rng>
    void keep_a_doorstep(Rng& source) {
        if (caution_ == caution::none && !site_.terrain().doorsteps.empty()) {
            site_.hold(source.pick(site_.terrain().doorsteps), cell_marks::doorstep);
        }
    }

    /// A farthest cell never lies on the only way to another, so only the distance can fail.
    template <class Rng>
    bool place_exit(Rng& source) {
        const board_terrain& terrain = site_.terrain();
        exit_ = terrain.exit;
        if (exit_ != no_cell) {
            return true;
        }
        const step_field& steps = site_.steps();
        const int most = steps[steps.farthest()];
        if (most < terrain.exit_steps) {
            return false;
        }
        const int least = terrain.exit_is_farthest ? most : terrain.exit_steps;
        exit_ =
            pick_landmark(source, [&](int cell) { return steps[cell] >= least && site_.can_block(cell); });
        site_.hold(exit_, cell_marks::taken);
        return true;
    }

    /// A cell for the start or the exit, outside `keep_clear` if that can be.
    template <class Rng, class Predicate>
    int pick_landmark(Rng& source, Predicate suits) {
        const int cell = site_.grid().pick_cell(
            source, [&](int any) { return suits(any) && !site_.marks().has_any(any, cell_marks::kept); });
        return cell != no_cell ? cell : site_.grid().pick_cell(source, suits);
    }

    template <class Rng>
    bool place_kinds(std::size_t first, std::size_t last, Rng& source) {
        for (std::size_t index = first; index < last; ++index) {
            const object_rule& rule = rules_[index];
            batch& objects = batches_[index];
            const int count =
                rule.best_effort && rule.blocks ? lesser(objects.wanted, spare_cells(index)) : objects.wanted;
            objects.first = site_.used();
            objects.placed = place_kind(rule, count, objects.got_stuck, source);
            if (objects.placed < objects.wanted && !rule.best_effort) {
                objects.got_stuck = true;
                return false;
            }
        }
        return true;
    }

    /// Plain kinds are scattered as one. Their cells come in random order, so any split is fair.
    template <class Rng>
    bool place_plain_kinds(Rng& source) {
        int total = 0;
        for (std::size_t index = ruled_end_; index < plain_end_; ++index) {
            batch& objects = batches_[index];
            objects.first = site_.used() + total;
            objects.placed = objects.wanted;
            total += objects.wanted;
        }
        return total == 0 || place_kind(rules_[ruled_end_], total, false, source) == total;
    }

    /// Best-effort blockers go before some exact kinds, and must leave them their cells.
    int spare_cells(std::size_t next) const {
        int spare = site_.room_beside(start_);
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            spare -= index < next                ? batches_[index].placed
                     : rules_[index].best_effort ? 0
                                                 : batches_[index].wanted;
        }
        return spare;
    }

    /// Returns how many it placed.
    template <class Rng>
    int place_kind(const object_rule& rule, int count, bool got_stuck, Rng& source) {
        if (caution_ == caution::full && rule.needs_seats() && rule.blocks) {
            // This repeats what the plan did: the cells that it reserved later are ones it passed over.
            site_.begin_kind(rule, cell_marks::reserved);
            site_.pack(count);
        } else if (takes_seats(rule, got_stuck)) {
            site_.begin_kind(rule, cell_marks::none);
            site_.scatter_over(rule.seats, count, source);
        } else {
            site_.begin_kind(rule, caution_ == caution::none ? cell_marks::none : plan_cells_to_avoid(rule));
            site_.scatter(count, source);
        }
        return site_.placed();
    }

    bool takes_seats(const object_rule& rule, bool got_stuck) const {
        return caution_ == caution::full ? rule.needs_seats()
                                         : caution_ == caution::some && got_stuck && rule.spaced();
    }

    static cell_marks plan_cells_to_avoid(const object_rule& rule) {
        const bool could_take_seats = rule.spaced() && !rule.best_effort;
        return (rule.blocks ? cell_marks::reserved : cell_marks::none) |
               (could_take_seats ? cell_marks::seat : cell_marks::none);
    }

    board_scatter site_;
    std::vector<object_rule> rules_;
    std::vector<batch> batches_;
    int planned_start_;
    int lucky_seed_ = no_seed; // Set when there is no plan.
    // The rules run: blockers, exact kinds that have seats, plain exact kinds, the rest.
    std::size_t blockers_end_ = 0;
    std::size_t ruled_end_ = 0;
    std::size_t plain_end_ = 0;
    bool blockers_need_steps_ = false;
    bool others_need_steps_ = false;
    caution caution_ = caution::none;
    int start_ = no_cell;
    int exit_ = no_cell;
};

} // namespace seedmason::detail
