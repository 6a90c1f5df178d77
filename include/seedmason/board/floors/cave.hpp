#pragma once

#include "../../core/audit.hpp"
#include "../../core/regions.hpp"
#include "digging.hpp"
#include "sectors.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace seedmason {

struct cave_options {
    int columns = 56; ///< 3 to 4,096, with the outer ring of rock.
    int rows = 32;
    int chamber_spacing = 13; ///< About how far apart chambers are; 4 or more.
    double openness = 0.4;    ///< The share of the rock that crumbles before smoothing.
    int smoothing = 4;        ///< Rounds that turn rubble into rounded walls; 0 to 20.
    double loop_chance = 0.2; ///< Of a passage between neighbouring chambers that are joined already.
};

/// Carves caves: chambers joined by winding passages, and worn by a cellular automaton.
///
/// Every cave is one four-way region, reaches each part of the map, and leaves the outer ring as rock.
class cave_generator {
public:
    /// Fails with `errc::invalid_argument` or `errc::too_large` for an option out of its range.
    static result<cave_generator> create(const cave_options& options) {
        detail::audit audit;
        audit.number("columns", options.columns, {3, cell_mask::max_side});
        audit.number("rows", options.rows, {3, cell_mask::max_side});
        audit.number("chamber_spacing", options.chamber_spacing, {4, cell_mask::max_side});
        audit.chance("openness", options.openness);
        audit.number("smoothing", options.smoothing, {0, 20});
        audit.chance("loop_chance", options.loop_chance);
        if (!audit.passed()) {
            return audit.verdict().error();
        }
        return cave_generator{options};
    }

    /// Replaces `floor` with a new cave. It cannot fail, and a refill allocates nothing.
    template <class Rng>
    void generate(Rng&& source, cell_mask& floor) {
        dig_chambers(source);
        for (const detail::sector_link& link : sectors_.draw_tree(source)) {
            if (link.in_tree || source.chance(options_.loop_chance)) {
                dig_passage(centres_[link.from], centres_[link.to], source);
            }
        }
        const auto crumbled =
            static_cast<int>((detail::probability_threshold(options_.openness) + (1 << 25)) >> 26);
        wear(floor, [&](int /*y*/, int /*index*/) { return detail::random_bits(crumbled, source); });
        for (int round = 0; round < options_.smoothing; ++round) {
            wear(floor, [&](int y, int index) { return detail::majority(worn_, y, index); });
        }
        flood_.reserve(worn_);
        flood_.find_region(worn_, centres_.front(), movement::four_way, floor);
    }

private:
    explicit cave_generator(const cave_options& options)
        : options_{options}, sectors_{sectors_in(options.columns), sectors_in(options.rows)} {}

    int sectors_in(int side) const {
        return detail::greater((side - 2 + options_.chamber_spacing / 2) / options_.chamber_spacing, 1);
    }

    /// The nearest cell that is not in the outer ring.
    point inside(point cell) const {
        return {detail::lesser(detail::greater(cell.x, 1), options_.columns - 2),
                detail::lesser(detail::greater(cell.y, 1), options_.rows - 2)};
    }

    /// Digs a rectangle somewhere in the middle half of each sector.
    template <class Rng>
    void dig_chambers(Rng& source) {
        dug_.assign(options_.columns, options_.rows, false);
        centres_.clear();
        centres_.reserve(sectors_.size());
        const point room{options_.columns - 2, options_.rows - 2};
        const point size{room.x / sectors_.columns(), room.y / sectors_.rows()};
        for (int y = 0; y < sectors_.rows(); ++y) {
            for (int x = 0; x < sectors_.columns(); ++x) {
                const point corner{1 + room.x * x / sectors_.columns(), 1 + room.y * y / sectors_.rows()};
                const auto [right, up] = source.below_each(size.x / 2 + 1, size.y / 2 + 1);
                const auto [wide, tall] = source.below_each(size.x / 4 + 1, size.y / 4 + 1);
                centres_.push_back(inside(corner + point{size.x / 4 + right, size.y / 4 + up}));
                const point low = inside(centres_.back() - point{wide, tall});
                const point high = inside(centres_.back() + point{wide, tall});
                detail::dig(dug_, {low.x, high.x}, {low.y, high.y});
            }
        }
    }

    /// Digs from `from` to `to`, by way of a random cell near the middle.
    template <class Rng>
    void dig_passage(point from, point to, Rng& source) {
        const int sway = (std::abs(to.x - from.x) + std::abs(to.y - from.y)) / 5;
        const auto [right, up] = source.below_each(2 * sway + 1, 2 * sway + 1);
        const point bend = inside({(from.x + to.x) / 2 + right - sway, (from.y + to.y) / 2 + up - sway});
        for (point cell : {from, to}) {
            while (cell != bend) {
                const point left = bend - cell;
                const bool sideways = source.below(std::abs(left.x) + std::abs(left.y)) < std::abs(left.x);
                cell = cell + (sideways ? point{left.x > 0 ? 1 : -1, 0} : point{0, left.y > 0 ? 1 : -1});
                dug_.set(cell);
            }
        }
    }

    /// Replaces each word of `worn_` with `open(y, index)`. What was dug stays open, and the outer ring shut.
    template <class Open>
    void wear(cell_mask& scratch, Open open) {
        scratch.assign(options_.columns, options_.rows, false);
        for (int index = 0; index < scratch.words_per_row(); ++index) {
            const std::uint64_t inner = detail::column_bits({1, options_.columns - 2}, index);
            for (int y = 1; y < options_.rows - 1; ++y) {
                scratch.set_word(y, index, (open(y, index) & inner) | dug_.word(y, index));
            }
        }
        worn_ = scratch;
    }

    cave_options options_;
    detail::sector_grid sectors_;
    std::vector<point> centres_;
    cell_mask dug_;
    cell_mask worn_;
    detail::flood_fill flood_;
};

/// One cave, in one call. It has the guarantees and the errors of `cave_generator`.
template <class Rng>
result<cell_mask> generate_cave(const cave_options& options, Rng&& source) {
    auto generator = cave_generator::create(options);
    if (!generator) {
        return generator.error();
    }
    cell_mask floor;
    generator->generate(source, floor);
    return floor;
}

} // namespace seedmason
