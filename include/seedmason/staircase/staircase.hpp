#pragma once

#include "../core/span.hpp"
#include "brick.hpp"
#include "bricklayer.hpp"
#include "options.hpp"
#include "plan.hpp"
#include "snapshot.hpp"

#include <array>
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
    staircase() : staircase{*detail::plan_staircase({})} {}

    /// A copy climbs on by itself and allocates nothing, so it is the way to look ahead. A move is a copy.
    staircase(const staircase&) = default;
    staircase& operator=(const staircase&) = default;

    /// Fails with `errc::invalid_argument` when an option makes no sense or a stage's shortest run does not
    /// fit the columns, and with `errc::too_large` past a limit. After that, no seed can fail.
    static result<staircase> create(const staircase_options& options = {}) {
        auto plan = detail::plan_staircase(options);
        if (!plan) {
            return plan.error();
        }
        return staircase{std::move(*plan)};
    }

    /// The brick on `row()`, which then goes up by one.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE brick next(Rng&& source) {
        if (SEEDMASON_UNLIKELY(!is_ready(row_))) {
            ready_count_ = lay_flight(source, ready_);
            first_ready_row_ = row_;
        }
        return ready_[detail::to_size(row_++ - first_ready_row_)];
    }

    /// Overwrites `bricks` with what that many calls of `next` would give, only faster.
    template <class Rng>
    void fill(Rng&& source, span<brick> bricks) {
        for (brick* out = bricks.begin(); out != bricks.end();) {
            if (is_ready(row_)) {
                *out++ = next(source);
            } else {
                const std::size_t laid = lay_flight(source, {out, detail::to_size(bricks.end() - out)});
                out += laid;
                row_ += static_cast<std::int64_t>(laid);
            }
        }
    }

    /// The row of the next brick.
    std::int64_t row() const { return row_; }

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
        row_ = row;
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
        saved.row_high = detail::high_half(static_cast<std::uint64_t>(row_));
        saved.row_low = detail::low_half(static_cast<std::uint64_t>(row_));
        return detail::sealed(std::move(saved));
    }

    /// A staircase that goes on exactly as the saved one would. Fails with `errc::invalid_snapshot`.
    static result<staircase> restore(const staircase_snapshot& saved) {
        if (auto seal = detail::check_seal(saved, "staircase"); !seal) {
            return seal.error();
        }
        const auto options = detail::load_staircase_options(saved);
        if (!options) {
            return options.error();
        }
        auto restored = create(*options);
        if (!restored) {
            return detail::damaged_staircase(restored.error().message);
        }
        // Skipping to the limit and then climbing for decades ends under this row, as far again from
        // overflow.
        constexpr std::uint64_t highest_row = max_staircase_row + max_staircase_row / 2;
        const std::uint64_t row = detail::join_halves(saved.row_high, saved.row_low);
        if (row > highest_row) {
            return detail::damaged_staircase("no climb reaches row ", row);
        }
        restored->row_ = static_cast<std::int64_t>(row);
        if (saved.key.size() == 2) {
            restored->layer_.emplace(*restored->plan_, detail::join_halves(saved.key[0], saved.key[1]));
        } else if (!saved.key.empty()) {
            return detail::damaged_staircase("its key has ", saved.key.size(), " words");
        }
        return restored;
    }

private:
    explicit staircase(detail::staircase_plan plan)
        : plan_{std::make_shared<const detail::staircase_plan>(std::move(plan))} {}

    bool is_ready(std::int64_t row) const {
        return static_cast<std::uint64_t>(row - first_ready_row_) < ready_count_;
    }

    template <class Rng>
    SEEDMASON_NOINLINE std::size_t lay_flight(Rng& source, span<brick> out) {
        if (!layer_) {
            layer_.emplace(*plan_, source.bits64());
        }
        return layer_->lay_flight(row_, out);
    }

    std::shared_ptr<const detail::staircase_plan> plan_;
    std::optional<detail::bricklayer> layer_; // Made by the first brick.
    std::int64_t row_ = 0;
    std::int64_t first_ready_row_ = 0;
    std::size_t ready_count_ = 0;
    std::array<brick, 128> ready_;
};

} // namespace seedmason
