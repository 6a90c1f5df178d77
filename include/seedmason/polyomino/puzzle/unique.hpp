#pragma once

#include "rivals.hpp"

#include <cstdint>

namespace seedmason::detail {

/// Changes a cut until its pieces fit in one way only.
///
/// Each round looks for a rival, and cuts again where it differs. That alone would trade one rival for
/// another for ever. So the round goes on to keep each new cut there that makes the pieces more awkward, for
/// as many steps as the rival took to find, and for more while it makes no headway.
class unique_cutter {
public:
    explicit unique_cutter(const cell_mask& region) : rivals_{region} {}

    /// `cutter` holds a whole cut. Fails with `errc::out_of_steps`, and soon if there is no hope.
    template <class Rng>
    result<void> make_unique(region_cutter& cutter, const puzzle_options& options, Rng& source,
                             step_budget& steps) {
        const std::size_t most = lesser<std::size_t>(most_pieces(options), 1024);
        rivals_.reserve(most);
        kept_.reserve(most);
        // It gives up after four searches in a row that could not tell, or a long time with no better score.
        const std::int64_t effort = greater(steps.left(), default_puzzle_steps);
        std::int64_t longest_search = 0;
        std::int64_t stalled = 0; // About the steps since the best score.
        int best_score = INT_MIN;
        int undecided = 0;
        while (undecided < 4 && !has_stalled_too_long(stalled, effort, longest_search)) {
            const std::int64_t before = steps.used();
            const search_end end = rivals_.find(cutter, options.motion, effort, steps);
            if (end == search_end::exhausted) {
                return {};
            }
            const std::int64_t took = steps.used() - before;
            const std::int64_t allowance = lesser(took + stalled / 32, effort / 64);
            const int score = cut_again(cutter, options.motion, end == search_end::found, source,
                                        step_share{&steps, allowance});
            undecided = end == search_end::found ? 0 : undecided + 1;
            longest_search = greater(longest_search, took);
            stalled = score > best_score ? 0 : stalled + allowance;
            best_score = greater(best_score, score);
        }
        return refuse(errc::out_of_steps, "unique", "unique: no cut with just one solution was found in ",
                      steps.used(), " steps; ", cutter.pieces().size(),
                      " such pieces go together in too many ways, so use larger pieces, ",
                      "a smaller region or less motion", steps.left() == 0 ? ", or raise max_steps" : "");
    }

private:
    /// It may stall for a sixteenth of its effort, and then for 128 of its longest searches: a rival that was
    /// hard to find shows that few were left.
    static bool has_stalled_too_long(std::int64_t stalled, std::int64_t effort, std::int64_t longest_search) {
        return (stalled - effort / 16) / 128 >= longest_search;
    }

    /// Rises as the likely number of solutions falls: with each awkward piece, and with each piece fewer.
    static int score_of(const region_cutter& cutter, motion allowed) {
        constexpr int typical_awkwardness = 320; // Of a crooked hexomino, near enough.
        int score = 0;
        for (const cut_piece& piece : cutter.pieces()) {
            score +=
                awkwardness(piece.shape, distinct_ways{piece.shape, allowed}.size()) - typical_awkwardness;
        }
        return score;
    }

    /// Without a rival, it cuts again anywhere. Gives the new score.
    template <class Rng>
    int cut_again(region_cutter& cutter, motion allowed, bool has_rival, Rng& source, step_budget&& steps) {
        int kept_score = INT_MIN + 1; // The first new cut is always kept.
        kept_ = cutter.pieces();
        while (steps.spend(10 * std::int64_t{size_of(kept_)})) {
            const int piece = has_rival ? cutter.piece_at(source.pick(rivals_.disputed_cells()))
                                        : source.below(size_of(kept_));
            cutter.reopen(piece, source.between(1, 3), source);
            step_share attempt{&steps, 2000 + 200 * std::int64_t{kept_[0].shape.size()}};
            const int score = cutter.cut(source, attempt) ? score_of(cutter, allowed) : INT_MIN;
            if (score >= kept_score) {
                kept_score = score;
                kept_ = cutter.pieces();
            } else {
                cutter.restore(kept_);
            }
        }
        return kept_score;
    }

    rival_finder rivals_;
    int_indexed<cut_piece> kept_;
};

} // namespace seedmason::detail
