#pragma once

#include "puzzle/check_options.hpp"
#include "puzzle/unique.hpp"
#include "puzzle_options.hpp"
#include "tiling.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason {

/// Pieces that fill a region exactly. The three members go straight to the tiling calls and the renderers.
struct puzzle {
    cell_mask region;
    std::vector<tile_piece> pieces; ///< One copy of each, `canonical` and smallest first, to give no hint.
    tiling solution;                ///< `solution[i]` places `pieces[i]`.

    friend bool operator==(const puzzle& a, const puzzle& b) {
        const auto same = [](const tile_piece& x, const tile_piece& y) {
            return x.shape == y.shape && x.copies == y.copies;
        };
        return a.region == b.region && a.solution == b.solution &&
               std::equal(a.pieces.begin(), a.pieces.end(), b.pieces.begin(), b.pieces.end(), same);
    }
    friend bool operator!=(const puzzle& a, const puzzle& b) { return !(a == b); }
};

/// Cuts a region into random pieces.
class puzzle_generator {
public:
    /// Fails with:
    /// - `errc::invalid_argument` for an empty region, a size under 1, a backward range or negative steps;
    /// - `errc::impossible` when the sizes cannot add up to the region, or to a separate part of it;
    /// - `errc::too_large` past 1,024 x 1,024 cells, 1,024 cells in a piece or 100,000 pieces.
    static result<puzzle_generator> create(const puzzle_options& options) {
        if (auto valid = detail::validate_puzzle_options(options); !valid) {
            return valid.error();
        }
        return puzzle_generator{options};
    }

    /// Refills `out`. The pieces have the sizes asked for and fill the region, and with `unique` the search
    /// has proved that every other solution is a turned or mirrored image of this one. Up to 1,024 pieces
    /// with `unique`, a refill allocates nothing.
    ///
    /// Fails with `errc::out_of_steps`, leaving `out` as it was, when no such cut was found within
    /// `max_steps`. It does so early when `unique` shows no sign of being met.
    template <class Rng>
    result<void> generate(Rng&& source, puzzle& out) {
        if (options_.region.rows() == 0) {
            return detail::validate_puzzle_options(options_);
        }
        const std::int64_t cells = options_.region.count();
        step_budget budget{options_.max_steps.value_or(default_puzzle_steps + 400 * cells)};
        if (!cut_whole_region(source, cells, budget)) {
            return detail::refuse(errc::out_of_steps, options_.sizes.empty() ? "piece_size" : "sizes",
                                  "no cut into these sizes was found in ", budget.used(),
                                  " steps; allow more sizes, or raise max_steps");
        }
        if (options_.unique) {
            if (auto unique = unique_cutter_.make_unique(cutter_, options_, source, budget); !unique) {
                return unique;
            }
        }
        hand_out(out);
        return {};
    }

private:
    explicit puzzle_generator(puzzle_options options) : options_{std::move(options)} {}

    template <class Rng>
    bool cut_whole_region(Rng& source, std::int64_t cells, step_budget& budget) {
        while (budget.left() > 0) {
            cutter_.reset(options_);
            // A cut that takes longer has usually trapped itself, and a fresh start is quicker.
            if (detail::step_share attempt{&budget, 1000 + 400 * cells}; cutter_.cut(source, attempt)) {
                return true;
            }
        }
        return false;
    }

    /// The list of kinds has the canonical shapes, but the largest first.
    void hand_out(puzzle& out) {
        const std::size_t most = detail::most_pieces(options_);
        list_.reset(most);
        cutter_.list_kinds(options_.motion, list_);
        out.region = options_.region;
        out.pieces.clear();
        out.pieces.reserve(most);
        out.solution.clear();
        out.solution.reserve(most);
        for (auto kind = list_.kinds.rbegin(); kind != list_.kinds.rend(); ++kind) {
            for (int copy = 0; copy < kind->copies; ++copy) {
                const detail::kind_member& piece = list_.members[kind->first_member + copy];
                const pose at =
                    detail::compose(detail::undoing(piece.to_kind), cutter_.pieces()[piece.index].at);
                out.solution.push_back({detail::size_of(out.pieces), at});
                out.pieces.push_back({kind->shape});
            }
        }
    }

    puzzle_options options_;
    detail::region_cutter cutter_{options_.region};
    detail::unique_cutter unique_cutter_{options_.unique ? options_.region : cell_mask{}};
    detail::kind_list list_;
};

/// One puzzle. Fails as `puzzle_generator::create` and `generate` do.
template <class Rng>
result<puzzle> generate_puzzle(const puzzle_options& options, Rng&& source) {
    auto generator = puzzle_generator::create(options);
    if (!generator) {
        return generator.error();
    }
    puzzle made;
    if (auto done = generator->generate(source, made); !done) {
        return done.error();
    }
    return made;
}

} // namespace seedmason
