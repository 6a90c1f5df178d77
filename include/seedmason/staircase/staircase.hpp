#pragma once

#include "../core/span.hpp"
#include "brick.hpp"
#include "detail/check_options.hpp"
#include "detail/items.hpp"
#include "detail/plan.hpp"
#include "detail/saved_options.hpp"
#include "detail/window.hpp"
#include "detail/zigzag.hpp"
#include "options.hpp"
#include "snapshot.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

namespace seedmason {

/// An endless path of bricks. It starts on row 0, heading right, and never leaves its columns.
///
/// Only the first brick draws from the caller's rng: one 64-bit key. That key and the options decide every
/// row. The options for items have no say in the path, nor those for the path in the items.
class staircase {
public:
    using lends_views = void;

    /// The staircase of the default options.
    staircase() : staircase{*create()} {}

    /// A copy climbs on by itself and allocates nothing. One made before the first brick draws its own key.
    /// A move is a copy.
    staircase(const staircase&) = default;
    staircase& operator=(const staircase&) = default;

    /// Fails with `errc::invalid_argument` when an option makes no sense or a stage's shortest run does not
    /// fit the columns, and with `errc::too_large` past a limit. After that, no seed can fail.
    static result<staircase> create(const staircase_options& options = {}) {
        if (auto valid = detail::check_staircase_options(options); !valid) {
            return valid.error();
        }
        return staircase{options, false};
    }

    /// The brick on `row()`, which then goes up by one. Only the first brick draws from `source`.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE brick next(Rng&& source) {
        if (SEEDMASON_UNLIKELY(place_.row >= ready_end_)) {
            move_window(source);
        }
        return window_.climb(place_);
    }

    /// Overwrites `bricks` with what that many calls of `next` would give, only faster.
    template <class Rng>
    void fill(Rng&& source, span<brick> bricks) {
        for (brick* out = bricks.begin(); out != bricks.end();) {
            if (place_.row >= ready_end_) {
                move_window(source);
            }
            const auto count = detail::lesser<std::int64_t>(bricks.end() - out, ready_end_ - place_.row);
            detail::brick_place place = place_; // A copy stays in registers.
            for (const brick* const end = out + count; out != end; ++out) {
                *out = window_.climb(place);
            }
            place_ = place;
        }
    }

    /// Overwrites `bricks` with what the next calls of `next` will give, and stays on `row()`. Before the
    /// first brick, it draws the key as that brick would.
    template <class Rng>
    void look_ahead(Rng&& source, span<brick> bricks) {
        if (place_.row >= ready_end_) {
            move_window(source);
        }
        staircase{*this}.fill(source, bricks);
    }

    /// Starts a new game: back to row 0, where the first brick draws a new key.
    void restart() {
        if (plan_->stages_restart_items) {
            *this = staircase{plan_->options, false};
        }
        drawn_.reset();
        window_.end_row = place_.row = ready_end_ = 0;
    }

    /// The row of the next brick.
    std::int64_t row() const { return place_.row; }

    /// Makes `row` the next one, whether it is above or below. The bricks are those that stepping there
    /// gives, and the time to find them does not grow with the distance. It keeps the key: see `restart`.
    ///
    /// Fails with `errc::invalid_argument` for a negative row, and `errc::too_large` past
    /// `max_staircase_row`.
    result<void> skip_to(std::int64_t row) {
        if (row < 0) {
            return detail::fail(errc::invalid_argument, "the row is ", row, "; use 0 or more");
        }
        if (row > max_staircase_row) {
            return detail::fail(errc::too_large, "the row is ", row, "; the limit is ", max_staircase_row);
        }
        place_.row = row;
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
        saved.version = plan_->stages_restart_items ? 1 : saved.version;
        saved.columns = plan_->options.columns;
        for (const staircase_stage& stage : plan_->options.stages) {
            detail::save_stage(stage, saved);
        }
        if (drawn_) {
            saved.key = {detail::high_half(drawn_->key), detail::low_half(drawn_->key)};
        }
        saved.row_high = detail::high_half(static_cast<std::uint64_t>(place_.row));
        saved.row_low = detail::low_half(static_cast<std::uint64_t>(place_.row));
        return detail::sealed(std::move(saved));
    }

    /// A staircase that goes on exactly as the saved one would. Fails with `errc::invalid_snapshot`.
    static result<staircase> restore(const staircase_snapshot& saved) {
        if (auto seal = detail::check_seal(saved, "staircase"); !seal) {
            return seal.error();
        }
        auto loaded = detail::load_staircase_options(saved);
        if (!loaded) {
            return loaded.error();
        }
        staircase restored{std::move(*loaded), saved.version == 1};
        // Decades of climbing from the limit end under this row, and decades more from here cannot overflow.
        constexpr std::uint64_t highest_row = max_staircase_row + max_staircase_row / 2;
        const std::uint64_t row = detail::join_halves(saved.row_high, saved.row_low);
        if (row > highest_row) {
            return detail::damaged_staircase(detail::concat("no climb reaches row ", row));
        }
        restored.place_.row = static_cast<std::int64_t>(row);
        if (saved.key.size() == 2) {
            restored.drawn_.emplace(*restored.plan_, detail::join_halves(saved.key[0], saved.key[1]));
        } else if (!saved.key.empty()) {
            return detail::damaged_staircase(detail::concat("its key has ", saved.key.size(), " words"));
        }
        return restored;
    }

private:
    /// All that the key decides.
    struct keyed_draws {
        keyed_draws(const detail::staircase_plan& plan, std::uint64_t drawn_key)
            : key{drawn_key}, path{plan.path, key}, items{plan, key} {}

        std::uint64_t key;
        detail::zigzag path;
        detail::item_streaks items;
    };

    staircase(staircase_options checked, bool stages_restart_items)
        : plan_{std::make_shared<const detail::staircase_plan>(std::move(checked), stages_restart_items)} {}

    /// Makes the window hold `place_.row`, and works out the rest of `place_`.
    template <class Rng>
    SEEDMASON_NOINLINE void move_window(Rng& source) {
        if (!drawn_) {
            drawn_.emplace(*plan_, source.bits64());
        }
        const std::int64_t row = place_.row;
        if (!window_.holds(row)) {
            window_.stage = plan_->stage_of(row);
            window_.end_row = detail::lesser((row | (detail::brick_window::most_rows - 1)) + 1,
                                             plan_->end_of_stage(window_.stage));
            drawn_->path.draw_into(window_, row);
            drawn_->items.draw_into(window_);
        }
        for (place_ = window_.first; place_.row < row;) {
            window_.climb(place_);
        }
        ready_end_ = window_.end_row;
    }

    std::shared_ptr<const detail::staircase_plan> plan_;
    std::optional<keyed_draws> drawn_; // Made by the first brick.
    detail::brick_window window_;
    detail::brick_place place_; // Of the next brick. From `ready_end_` up, only its row is known.
    std::int64_t ready_end_ = 0;
};

} // namespace seedmason
