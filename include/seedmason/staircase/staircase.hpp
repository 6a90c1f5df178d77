#pragma once

#include "../core/span.hpp"
#include "brick.hpp"
#include "detail/check_options.hpp"
#include "detail/items.hpp"
#include "detail/saved_options.hpp"
#include "detail/zigzag.hpp"
#include "options.hpp"
#include "snapshot.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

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
    brick next(Rng&& source) {
        if (!batch_.holds(row_)) {
            draw_batch(source);
        }
        return batch_.brick_on(row_++);
    }

    /// Overwrites `bricks` with what that many calls of `next` would give.
    template <class Rng>
    void fill(Rng&& source, span<brick> bricks) {
        for (brick& each : bricks) {
            each = next(source);
        }
    }

    /// Overwrites `bricks` with what the next calls of `next` will give, and stays on `row()`. Before the
    /// first brick, it draws the key as that brick would.
    template <class Rng>
    void look_ahead(Rng&& source, span<brick> bricks) {
        if (!batch_.holds(row_)) {
            draw_batch(source);
        }
        staircase{*this}.fill(source, bricks);
    }

    /// Starts a new game: back to row 0, where the first brick draws a new key.
    void restart() {
        if (plan_->stages_restart_items) {
            *this = staircase{plan_->options, false};
        }
        walk_.reset();
        row_ = batch_.end_row = 0;
    }

    /// The row of the next brick.
    std::int64_t row() const { return row_; }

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
        saved.version = plan_->stages_restart_items ? 1 : saved.version;
        detail::save_staircase_options(plan_->options, saved);
        if (walk_) {
            saved.key = {detail::high_half(walk_->key), detail::low_half(walk_->key)};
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
        auto loaded = detail::load_staircase_options(saved);
        if (!loaded) {
            return loaded.error();
        }
        staircase restored{std::move(*loaded), saved.version == 1};
        // Decades of climbing from the limit end under this row, and decades more from here cannot overflow.
        constexpr std::uint64_t highest_row = max_staircase_row + max_staircase_row / 2;
        const std::uint64_t row = detail::join_halves(saved.row_high, saved.row_low);
        if (row > highest_row) {
            return detail::damaged_staircase("no climb reaches row ", row);
        }
        restored.row_ = static_cast<std::int64_t>(row);
        if (saved.key.size() == 2) {
            restored.walk_.emplace(*restored.plan_, detail::join_halves(saved.key[0], saved.key[1]));
        } else if (!saved.key.empty()) {
            return detail::damaged_staircase("its key has ", saved.key.size(), " words");
        }
        return restored;
    }

private:
    /// All that the options decide. It never changes, so copies share it.
    struct plan {
        plan(staircase_options checked, bool restart_items)
            : options{std::move(checked)}, stages_restart_items{restart_items} {}

        staircase_options options;
        bool stages_restart_items; // As in a version 1 save: each stage draws its items afresh.
        std::vector<detail::run_rule> runs = detail::make_run_rules(options);
        std::vector<detail::item_rule> items = detail::make_item_rules(options, stages_restart_items);
    };

    /// All that the key decides.
    struct walk {
        walk(const plan& rules, std::uint64_t drawn)
            : key{drawn}, path{rules.runs, key}, items{rules.items, key} {}

        std::uint64_t key;
        detail::zigzag path;
        detail::item_streaks items;
    };

    staircase(staircase_options checked, bool stages_restart_items)
        : plan_{std::make_shared<const plan>(std::move(checked), stages_restart_items)} {}

    /// Draws the batch that holds `row_`. A stage is cut into equal ones, so the rows just below are ready
    /// too. It is kept apart so that `next` is small enough to inline.
    template <class Rng>
    SEEDMASON_NOINLINE void draw_batch(Rng& source) {
        if (!walk_) {
            walk_.emplace(*plan_, source.bits64());
        }
        const std::vector<staircase_stage>& stages = plan_->options.stages;
        const staircase_stage& stage = detail::section_of(stages, row_);
        batch_.stage = static_cast<int>(&stage - stages.data());
        batch_.first_row = row_ - (row_ - stage.first_row) % detail::brick_batch::most_rows;
        batch_.end_row = detail::lesser(batch_.first_row + detail::brick_batch::most_rows,
                                        detail::end_of_stage(plan_->options, batch_.stage));
        walk_->path.draw_into(batch_);
        walk_->items.draw_into(batch_);
    }

    std::shared_ptr<const plan> plan_;
    std::optional<walk> walk_; // Made by the first brick.
    detail::brick_batch batch_;
    std::int64_t row_ = 0;
};

} // namespace seedmason
