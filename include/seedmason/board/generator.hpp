#pragma once

#include "../core/result.hpp"
#include "board.hpp"
#include "layout.hpp"
#include "options.hpp"
#include "plan.hpp"
#include "rules.hpp"
#include "scatter.hpp"
#include "terrain.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason {

/// Makes boards from options that it has checked once. One generator serves one thread.
class board_generator {
public:
    /// Checks `options`, and makes sure that the exit and the highest count of every exact kind fit.
    ///
    /// Fails with `errc::invalid_argument` for an option that makes no sense, `errc::too_large` past 4,096
    /// cells a side or 255 kinds, and `errc::impossible` when the exit or a kind is not sure to fit.
    static result<board_generator> create(const board_options& options) {
        if (auto valid = detail::check_board_options(options); !valid) {
            return valid.error();
        }
        detail::board_terrain terrain;
        detail::mark_grid marks;
        if (auto surveyed = detail::survey_terrain(options, terrain, marks); !surveyed) {
            return surveyed.error();
        }
        std::vector<detail::object_rule> rules(options.kinds.size());
        if (auto made = detail::make_object_rules(options, terrain.sure_room(), rules); !made) {
            return made.error();
        }
        detail::board_scatter site{std::move(terrain), std::move(marks)};
        detail::board_planner planner{site, rules};
        const result<void> planned = planner.make_plan();
        detail::board_layout layout{std::move(site), std::move(rules), planner.start()};
        if (!planned && !layout.rehearse()) {
            return planned.error();
        }
        return board_generator{options, std::move(layout)};
    }

    /// Refills `out`. Counts are in range, nothing overlaps, `min_steps`, `spacing` and the exit's rule hold
    /// on the finished board, and the start reaches every free cell without stepping on the exit.
    ///
    /// It succeeds on every seed, and allocates nothing when this generator filled `out` last. Only a
    /// generator that was moved from fails, with `errc::invalid_argument`.
    template <class Rng>
    result<void> generate(Rng&& source, board& out) {
        if (layout_.site().marks().empty()) {
            return detail::fail(errc::invalid_argument,
                                "this board_generator was moved from; create another");
        }
        layout_.arrange(source);
        write_floor(source, out);
        write_objects(source, out);
        return {};
    }

private:
    board_generator(const board_options& options, detail::board_layout layout)
        : layout_{std::move(layout)}, rule_of_kind_(options.kinds.size()),
          kinds_(options.kinds.size()), floor_variants_{options.floor_variants}, wall_variants_{
                                                                                     options.wall_variants} {
        const detail::board_terrain& terrain = layout_.site().terrain();
        for (std::size_t index = 0; index < layout_.rules().size(); ++index) {
            const detail::object_rule& rule = layout_.rules()[index];
            const std::size_t kind = detail::to_size(rule.kind);
            rule_of_kind_[kind] = index;
            kinds_[kind] = {options.kinds[kind].name, rule.blocks, options.kinds[kind].variants};
            most_objects_ += detail::lesser(rule.most_that_fit(terrain.grid), terrain.room - most_objects_);
        }
    }

    /// Comparing is cheaper than copying, and on a refill they are the same.
    bool has_our_kinds(const board& out) const {
        bool same = out.kinds_.size() == kinds_.size();
        for (std::size_t kind = 0; same && kind < kinds_.size(); ++kind) {
            const board_kind& theirs = out.kinds_[kind];
            same = theirs.name == kinds_[kind].name && theirs.blocks == kinds_[kind].blocks &&
                   theirs.variants == kinds_[kind].variants;
        }
        return same;
    }

    template <class Rng>
    void write_floor(Rng& source, board& out) const {
        const detail::board_terrain& terrain = layout_.site().terrain();
        out.objects_.reserve(detail::to_size(most_objects_));
        out.lay_floor(terrain.floor);
        if (!has_our_kinds(out)) {
            out.kinds_ = kinds_;
        }
        out.moves_ = terrain.grid.moves();
        out.start_ = terrain.grid.point_of(layout_.start());
        out.exit_ = terrain.grid.point_of(layout_.exit());
        out.tile_seed_ = source.bits64();
        out.floor_variants_ = floor_variants_;
        out.wall_variants_ = wall_variants_;
    }

    template <class Rng>
    void write_objects(Rng& source, board& out) const {
        const detail::board_site& site = layout_.site();
        const detail::padded_grid grid = site.grid();
        for (const std::size_t index : rule_of_kind_) {
            const detail::object_rule& rule = layout_.rules()[index];
            const detail::board_layout::batch objects = layout_.batch_of(index);
            board_kind& kind = out.kinds_[detail::to_size(rule.kind)];
            kind.wanted = objects.wanted;
            kind.placed = objects.placed;
            const int variants = kind.variants;
            const bool weighted = rule.weights.size() > 0;
            for (int number = objects.first; number < objects.first + objects.placed; ++number) {
                const int variant = weighted ? rule.weights.pick(source) : source.below(variants);
                out.add_object({grid.point_of(site.used_cell(number)), rule.kind, variant}, rule.blocks);
            }
        }
    }

    detail::board_layout layout_;
    std::vector<std::size_t> rule_of_kind_;
    std::vector<board_kind> kinds_;
    int floor_variants_;
    int wall_variants_;
    int most_objects_ = 0;
};

/// One board, in one call. It has the guarantees and the errors of `board_generator`.
template <class Rng>
result<board> generate_board(const board_options& options, Rng&& source) {
    auto generator = board_generator::create(options);
    if (!generator) {
        return generator.error();
    }
    board made;
    if (auto filled = generator->generate(source, made); !filled) {
        return filled.error();
    }
    return made;
}

} // namespace seedmason
