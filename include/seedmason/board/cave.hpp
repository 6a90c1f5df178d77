#pragma once

#include "../core/audit.hpp"
#include "../core/regions.hpp"
#include "floors/automaton.hpp"
#include "floors/sectors.hpp"

#include <cstdlib>
#include <vector>

namespace seedmason {

struct cave_options {
    int columns = 56; ///< 3 to 4,096, with the outer ring of rock.
    int rows = 32;
    int chamber_spacing = 12; ///< About how far apart chambers are; 4 or more.
    double openness = 0.65;   ///< A chamber's width as a share of the spacing. Near 1, chambers merge.
    int smoothing = 4;        ///< Rounds that turn rubble into rounded walls; 0 to 20.
    double loop_chance = 0.2; ///< Of a passage between neighbouring chambers that are joined already.
};

/// Carves caves: chambers that a cellular automaton wears into shape, joined by winding passages.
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
        const auto crumbled = [&](int y, int at) {
            return rough_.word(y, at) ^ detail::three_in_eight(source);
        };
        const auto smoothed = [&](int y, int at) { return detail::majority(rough_, y, at); };
        const auto widened = [&](int y, int at) { return rough_.word(y, at) | smoothed(y, at); };

        dig_chambers(source);
        rework(crumbled, floor);
        for (int round = 0; round < options_.smoothing; ++round) {
            rework(smoothed, floor);
        }
        join_chambers(source);
        rework(widened, floor);
        flood_.reserve(rough_);
        flood_.find_region(rough_, centres_.front(), movement::four_way, floor); // Pockets stay rock.
    }

private:
    explicit cave_generator(const cave_options& options)
        : options_{options}, sectors_{sectors_in(options.columns), sectors_in(options.rows)} {}

    /// At least two where they fit, since smoothing can wear a lone chamber away.
    int sectors_in(int side) const {
        const int spacing = options_.chamber_spacing;
        return detail::greater((side - 2 + spacing / 2) / spacing, side > 3 ? 2 : 1);
    }

    /// The nearest cell that is not in the outer ring.
    point inside(point cell) const {
        return {detail::lesser(detail::greater(cell.x, 1), options_.columns - 2),
                detail::lesser(detail::greater(cell.y, 1), options_.rows - 2)};
    }

    /// Digs a rectangle near the middle of each sector, with sides of 0.6 to 1.4 times the usual.
    template <class Rng>
    void dig_chambers(Rng& source) {
        rough_.assign(options_.columns, options_.rows, false);
        centres_.clear();
        centres_.reserve(sectors_.size());
        const point area{options_.columns - 2, options_.rows - 2};
        const point size{area.x / sectors_.columns(), area.y / sectors_.rows()};
        const auto percent = static_cast<int>((detail::probability_threshold(options_.openness) * 100) >> 32);
        for (int y = 0; y < sectors_.rows(); ++y) {
            for (int x = 0; x < sectors_.columns(); ++x) {
                const point corner{1 + area.x * x / sectors_.columns(), 1 + area.y * y / sectors_.rows()};
                const auto [right, up, wide, tall] = source.below_each(size.x / 3 + 1, size.y / 3 + 1, 9, 9);
                const point centre = inside(corner + point{size.x / 3 + right, size.y / 3 + up});
                const point reach{size.x * percent * (6 + wide) / 2000, size.y * percent * (6 + tall) / 2000};
                const point low = inside(centre - reach);
                const point high = inside(centre + reach);
                rough_.set_rectangle({low.x, high.x}, {low.y, high.y});
                centres_.push_back(centre);
            }
        }
    }

    /// Opens each centre, which smoothing may have shut, and joins them all.
    template <class Rng>
    void join_chambers(Rng& source) {
        for (const point centre : centres_) {
            rough_.set(centre);
        }
        sectors_.draw_tree(source);
        for (const detail::sector_link& link : sectors_.links()) {
            if (link.in_tree || source.chance(options_.loop_chance)) {
                dig_passage(centres_[link.from], centres_[link.to], source);
            }
        }
    }

    /// Digs from both ends to a random cell near the middle, and widens the passage here and there.
    template <class Rng>
    void dig_passage(point from, point to, Rng& source) {
        const int sway = (std::abs(to.x - from.x) + std::abs(to.y - from.y)) / 4;
        const auto [right, up] = source.below_each(2 * sway + 1, 2 * sway + 1);
        const point bend = inside({(from.x + to.x) / 2 + right - sway, (from.y + to.y) / 2 + up - sway});
        for (point cell : {from, to}) {
            while (cell != bend) {
                const point ahead = bend - cell;
                const auto [way, x, y] = source.below_each(std::abs(ahead.x) + std::abs(ahead.y), 2, 2);
                cell = cell + (way < std::abs(ahead.x) ? point{ahead.x > 0 ? 1 : -1, 0}
                                                       : point{0, ahead.y > 0 ? 1 : -1});
                rough_.set(cell);
                rough_.set(cell + point{x, y});
            }
        }
    }

    /// Replaces all words of `rough_` at once with `next(y, index)`, and shuts the outer ring.
    template <class Next>
    void rework(Next next, cell_mask& scratch) {
        scratch.assign(options_.columns, options_.rows, false);
        for (int index = 0; index < scratch.words_per_row(); ++index) {
            const std::uint64_t inner =
                detail::low_bits(options_.columns - 1 - index * 64) & ~detail::low_bits(index == 0 ? 1 : 0);
            for (int y = 1; y < options_.rows - 1; ++y) {
                scratch.set_word(y, index, next(y, index) & inner);
            }
        }
        rough_ = scratch;
    }

    cave_options options_;
    detail::sector_grid sectors_;
    std::vector<point> centres_;
    cell_mask rough_; ///< The cave so far, with any pockets that no passage reaches.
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
