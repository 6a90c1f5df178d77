#pragma once

#include "../core/assert.hpp"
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

    /// Takes a site and rules that `board_planner` has accepted.
    board_layout(board_site site, std::vector<object_rule> rules, int planned_start)
        : site_{std::move(site)}, rules_{std::move(rules)},
          batches_(rules_.size()), planned_start_{planned_start} {
        for (const object_rule& rule : rules_) {
            blocking_rules_ += rule.blocks ? 1 : 0;
            (rule.blocks ? blockers_need_steps_ : others_need_steps_) |= rule.needs_steps();
        }
    }

    /// Nearly always the first attempt succeeds. The last one cannot fail.
    template <class Rng>
    void arrange(Rng& source) {
        draw_counts(source);
        caution_ = caution::none;
        for (int attempts = 1; !attempt(source); ++attempts) {
            SEEDMASON_ASSERT(caution_ != caution::full, "board_generator: the fallback plan failed");
            caution_ = attempts < free_attempts     ? caution::none
                       : attempts < random_attempts ? caution::some
                                                    : caution::full;
            if (caution_ == caution::full) {
                want_every_seated_blocker();
            }
        }
    }

    const board_site& site() const { return site_; }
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

    static constexpr int free_attempts = 6;
    static constexpr int random_attempts = 10;

    template <class Rng>
    bool attempt(Rng& source) {
        site_.clear();
        place_start(source);
        keep_a_doorstep(source);
        if (blockers_need_steps_) {
            site_.measure_from(start_, exit_cell::open);
        }
        if (!place_kinds(0, blocking_rules_, source)) {
            return false;
        }
        if (others_need_steps_ || site_.terrain().exit == no_cell) {
            site_.measure_from(start_, exit_cell::open);
        }
        return place_exit(source) && place_kinds(blocking_rules_, rules_.size(), source);
    }

    template <class Rng>
    void draw_counts(Rng& source) {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            batches_[index] = {source.between(rules_[index].count.low, rules_[index].count.high)};
        }
    }

    /// Leaving out a seated blocker could seal its seat in.
    void want_every_seated_blocker() {
        for (std::size_t index = 0; index < blocking_rules_; ++index) {
            if (rules_[index].needs_seats()) {
                batches_[index].wanted = rules_[index].count.high;
            }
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
            place_kind(rule, count, objects.got_stuck, source);
            objects.placed = site_.placed();
            if (objects.placed < objects.wanted && !rule.best_effort) {
                objects.got_stuck = true;
                return false;
            }
        }
        return true;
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

    template <class Rng>
    void place_kind(const object_rule& rule, int count, bool got_stuck, Rng& source) {
        const bool cautious = caution_ != caution::none;
        if (cautious && rule.needs_seats() && (caution_ == caution::full || (got_stuck && rule.spaced()))) {
            site_.begin_kind(rule, cell_marks::none);
            if (caution_ == caution::full && rule.blocks) {
                site_.place_in_order(rule.seats, count);
            } else {
                site_.scatter_over(rule.seats, count, source);
            }
        } else {
            site_.begin_kind(rule, cautious ? plan_cells_to_avoid(rule) : cell_marks::none);
            site_.scatter(count, source);
        }
    }

    static cell_marks plan_cells_to_avoid(const object_rule& rule) {
        const bool could_take_seats = rule.spaced() && !rule.best_effort;
        return (rule.blocks ? cell_marks::reserved : cell_marks::none) |
               (could_take_seats ? cell_marks::seat : cell_marks::none);
    }

    board_site site_;
    std::vector<object_rule> rules_;
    std::vector<batch> batches_;
    int planned_start_;
    std::size_t blocking_rules_ = 0;
    bool blockers_need_steps_ = false;
    bool others_need_steps_ = false;
    caution caution_ = caution::none;
    int start_ = no_cell;
    int exit_ = no_cell;
};

} // namespace seedmason::detail
