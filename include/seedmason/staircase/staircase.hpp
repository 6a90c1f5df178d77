#pragma once

#include "../core/span.hpp"
#include "brick.hpp"
#include "bricklayer.hpp"
#include "flight.hpp"
#include "options.hpp"
#include "plan.hpp"
#include "snapshot.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

namespace seedmason {

/// An endless path of bricks. It starts on row 0, heading right, and never leaves its columns.
///
/// The first brick draws one 64-bit key from the caller's rng, and no later brick draws anything. That key
/// and the options decide every row, and the options for items have no say in the path.
class staircase {
public:
    using lends_views = void;

    /// The staircase of the default options.
    staircase() : staircase{*create()} {}

    /// A copy climbs on by itself and allocates nothing, so it is the way to look ahead. A move is a copy.
    staircase(const staircase&) = default;
    staircase& operator=(const staircase&) = default;

    /// Fails with `errc::invalid_argument` when an option makes no sense or a stage's shortest run does not
    /// fit the columns, and with `errc::too_large` past a limit. After that, no seed can fail.
    static result<staircase> create(const staircase_options& options = {}) {
        detail::staircase_plan plan;
        if (auto planned = detail::plan_staircase(options, plan); !planned) {
            return planned.error();
        }
        return staircase{std::move(plan)};
    }

    /// The brick on `row()`, which then goes up by one.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE brick next(Rng&& source) {
        if (SEEDMASON_UNLIKELY(foot_.row >= ready_end_)) {
            step_onto_flight(source);
        }
        return flight_.climb(foot_);
    }

    /// Overwrites `bricks` with what that many calls of `next` would give, only faster.
    template <class Rng>
    void fill(Rng&& source, span<brick> bricks) {
        for (brick* out = bricks.begin(); out != bricks.end();) {
            if (foot_.row >= ready_end_) {
                step_onto_flight(source);
            }
            const auto count = detail::lesser<std::int64_t>(bricks.end() - out, ready_end_ - foot_.row);
            detail::foothold foot = foot_; // A local stays in registers.
            for (const brick* const end = out + count; out != end; ++out) {
                *out = flight_.climb(foot);
            }
            foot_ = foot;
        }
    }

    /// The row of the next brick.
    std::int64_t row() const { return foot_.row; }

    /// Makes `row` the next one, whether it is above or below. The bricks are those that stepping there
    /// gives, and the time to find them does not grow with the distance.
    ///
    /// Fails with `errc::invalid_argument` for a negative row, and `errc::too_large` past
    /// `max_staircase_row`.
    result<void> skip_to(std::int64_t row) {
        if (row < 0) {
            return detail::fail(errc::invalid_argument, "skip_to: row is ", row, "; use 0 or more");
        }
        if (row > max_staircase_row) {
            return detail::fail(errc::too_large, "skip_to: row is ", row, "; the limit is ",
                                max_staircase_row);
        }
        foot_.row = row;
        ready_end_ = 0;
        return {};
    }

    const staircase_options& options() const& { return plan_->options; }
    void options() const&& = delete;

    /// The name of the item on `step`, or "" when it is bare. Asserts that the options have such an item.
    std::string_view item_name(const brick& step) const& {
        if (step.item == no_item) {
            return "";
        }
        const staircase_stage& stage = span<const staircase_stage>{plan_->options.stages}[step.stage];
        return span<const brick_item>{stage.items}[step.item].name;
    }
    void item_name(const brick&) const&& = delete;

    staircase_snapshot snapshot() const {
        staircase_snapshot saved;
        saved.columns = plan_->options.columns;
        for (const staircase_stage& stage : plan_->options.stages) {
            detail::save_stage(stage, saved);
        }
        if (layer_) {
            saved.key = {detail::high_half(layer_->key()), detail::low_half(layer_->key())};
        }
        saved.row_high = detail::high_half(static_cast<std::uint64_t>(foot_.row));
        saved.row_low = detail::low_half(static_cast<std::uint64_t>(foot_.row));
        return detail::sealed(std::move(saved));
    }

    /// A staircase that goes on exactly as the saved one would. Fails with `errc::invalid_snapshot`.
    static result<staircase> restore(const staircase_snapshot& saved) {
        if (auto seal = detail::check_seal(saved, "staircase"); !seal) {
            return seal.error();
        }
        staircase_options loaded;
        if (auto valid = detail::load_staircase_options(saved, loaded); !valid) {
            return valid.error();
        }
        auto restored = create(loaded);
        if (!restored) {
            return detail::damaged_staircase(restored.error().message);
        }
        // Decades of climbing from the limit end under this row, and decades more from here cannot overflow.
        constexpr std::uint64_t highest_row = max_staircase_row + max_staircase_row / 2;
        const std::uint64_t row = detail::join_halves(saved.row_high, saved.row_low);
        if (row > highest_row) {
            return detail::damaged_staircase(detail::concat("no climb reaches row ", row));
        }
        restored->foot_.row = static_cast<std::int64_t>(row);
        if (saved.key.size() == 2) {
            restored->layer_.emplace(*restored->plan_, detail::join_halves(saved.key[0], saved.key[1]));
        } else if (!saved.key.empty()) {
            return detail::damaged_staircase(detail::concat("its key has ", saved.key.size(), " words"));
        }
        return restored;
    }

private:
    explicit staircase(detail::staircase_plan&& plan)
        : plan_{std::make_shared<const detail::staircase_plan>(std::move(plan))} {}

    /// Works out the rest of `foot_` from its row.
    template <class Rng>
    SEEDMASON_NOINLINE void step_onto_flight(Rng& source) {
        if (!layer_) {
            layer_.emplace(*plan_, source.bits64());
        }
        const std::int64_t goal = foot_.row;
        if (!flight_.holds(goal)) {
            layer_->lay_flight(goal, flight_);
        }
        foot_ = flight_.first;
        while (foot_.row < goal) {
            flight_.climb(foot_);
        }
        ready_end_ = flight_.end_row;
    }

    std::shared_ptr<const detail::staircase_plan> plan_;
    std::optional<detail::bricklayer> layer_; // Made by the first brick.
    detail::staircase_flight flight_;
    detail::foothold foot_; // From `ready_end_` up, only its row is known.
    std::int64_t ready_end_ = 0;
};

} // namespace seedmason
