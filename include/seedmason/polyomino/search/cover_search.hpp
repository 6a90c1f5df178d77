#pragma once

#include "backtracker.hpp"
#include "narrow_space.hpp"
#include "symmetry.hpp"
#include "wide_space.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Runs the backtracker, in the space that suits it, to find, list or count solutions. The grid and the kinds
/// of a problem must outlast it, and the grid must have some cells.
class cover_search {
    template <class Action>
    auto with_backtracker(Action act) {
        return is_narrow_ ? act(narrow_) : act(wide_);
    }

public:
    /// Takes the memory that listing any tilings of `grid` by so many `pieces` will need.
    void reserve(const scan_grid& grid, std::size_t pieces) {
        tiling_.counts.reserve(pieces + 1);
        table_.reserve(pieces, lesser(to_size(grid.cells), pieces * polyomino::max_side));
        table_.due_kinds.reserve(1);
        table_.pivot_images.reserve(to_size(8 * lesser(grid.length(), most_cells_for_pivot)));
        narrow_.reserve(grid, pieces);
        wide_.reserve(grid, pieces);
    }

    /// Turns to a new problem, whose tasks have no more copies than `most` has. False when `steps` runs out,
    /// and then nothing may be asked of the search.
    bool reset(const scan_grid& grid, span<const piece_kind> kinds, const cover_task& most,
               step_budget& steps, span<const cell_mask> masks = {}) {
        if (!table_.reset(grid, kinds, most, steps, masks)) {
            return false;
        }
        may_choose_pivot_ = true;
        images_left_ = 0;
        is_narrow_ = narrow_space::suits(table_);
        with_backtracker([&](auto& search) { search.reset(table_); });
        return true;
    }

    bool is_narrow() const { return is_narrow_; }

    /// From now on, it skips no solution for being the image of another.
    void forgo_symmetry() { may_choose_pivot_ = false; }

    /// Sets `pieces` to any one solution. With `at_random` it takes each move at random, so any can be it.
    ///
    /// An early bad move can cost a search all its steps, so it starts again and again, each time for longer
    /// and in another order. The memo keeps what each run proved, so a proof loses little by it.
    search_end find(const cover_task& task, rng& random, bool at_random, step_budget& steps,
                    std::vector<kind_placement>& pieces) {
        const std::int64_t moves = most_moves(task);
        std::int64_t length = first_run_length(moves, at_random);
        move_picker picker{&random, at_random ? INT64_MAX : 0};
        for (;;) {
            const search_end end = run_afresh(task, picker, step_share{&steps, length});
            if (end == search_end::found) {
                read_solution(pieces);
            }
            if (end != search_end::out_of_steps || steps.left() == 0) {
                return end;
            }
            if (!at_random) { // Not sooner: an easy search would end before this paid for itself.
                put_awkward_kinds_first(table_, random);
                finish_by_columns(table_);
                break_symmetry(task, steps);
                reread_table(steps);
                picker = {&random, moves, odds_of_a_random_move};
            }
            length += lesser(growth_after(length), steps.left() / 2);
        }
    }

    /// Turns to the tilings of `grid`, and finds one.
    search_end find_tiling(const scan_grid& grid, const int_indexed<piece_kind>& kinds, rng& random,
                           bool at_random, step_budget&& steps, std::vector<kind_placement>& tiles) {
        tiling_.set_to_tiling(grid.cells, kinds);
        return reset(grid, kinds, tiling_, steps) ? find(tiling_, random, at_random, steps, tiles)
                                                  : search_end::out_of_steps;
    }

    /// Turns to all the tilings of `grid`, for one call of `count` or many of `next`. Fails as `reset` does.
    bool start_listing(const scan_grid& grid, const int_indexed<piece_kind>& kinds, step_budget& steps) {
        tiling_.set_to_tiling(grid.cells, kinds);
        if (!reset(grid, kinds, tiling_, steps)) {
            return false;
        }
        break_symmetry(tiling_, steps);
        reread_table(steps);
        with_backtracker([&](auto& search) { search.start(tiling_, most_moves(tiling_), steps); });
        return true;
    }

    search_end count(step_budget& steps, std::uint64_t& total) {
        const search_end end = run(search_goal::count, {}, steps);
        total = with_backtracker([](auto& search) { return search.count(); });
        return end;
    }

    /// Sets `tiles` to another tiling: the next image of the latest one, or else one that it searches for.
    search_end next(step_budget& steps, std::vector<kind_placement>& tiles) {
        images_left_ &= images_left_ - 1;
        if (images_left_ == 0) {
            if (const search_end end = run(search_goal::next_solution, {}, steps); end != search_end::found) {
                return end;
            }
            for_each_move([&](played_move played) { images_left_ |= table_.images(played); });
        } else if (steps.left() == 0) {
            return search_end::out_of_steps;
        }
        read_solution(tiles, symmetry(lowest_bit(to_size(images_left_))));
        return search_end::found;
    }

    int moves_never_taken_back() {
        return with_backtracker([](auto& search) { return search.moves_never_taken_back(); });
    }

private:
    /// After a restart, about one move in so many is taken out of order.
    static constexpr int odds_of_a_random_move = 8;

    /// The steps to play so many `moves` twice over, and some for backtracking.
    std::int64_t first_run_length(std::int64_t moves, bool at_random) const {
        constexpr int steps_per_wide_move = 10;
        constexpr int moves_sifted_per_step = 128;
        constexpr int backtracking_at_random = 30;
        constexpr int backtracking_in_order = 1000;
        const int steps_per_move =
            is_narrow_ ? 1 : steps_per_wide_move + size_of(table_.moves) / moves_sifted_per_step;
        return 2 * moves * steps_per_move + (at_random ? backtracking_at_random : backtracking_in_order);
    }

    /// A narrow search is short enough to finish, so its runs grow fast. A wide one gains more from many
    /// tries.
    std::int64_t growth_after(std::int64_t length) const {
        constexpr int long_wide_run = 20'000;
        constexpr int fast_growth_divisor = 4;
        constexpr int slow_growth_divisor = 64;
        return length / (is_narrow_ || length < long_wide_run ? fast_growth_divisor : slow_growth_divisor);
    }

    search_end run(search_goal goal, move_picker picker, step_budget& steps) {
        return with_backtracker([&](auto& search) { return search.run(goal, picker, steps); });
    }

    search_end run_afresh(const cover_task& task, move_picker picker, step_budget&& steps) {
        with_backtracker([&](auto& search) { search.start(task, most_moves(task), steps); });
        return run(search_goal::next_solution, picker, steps);
    }

    template <class Visitor>
    void for_each_move(Visitor visit) {
        is_narrow_ ? narrow_.for_each_move(visit) : wide_.for_each_move(visit);
    }

    void read_solution(std::vector<kind_placement>& pieces, pose image = {}) {
        pieces.clear();
        pieces.reserve(is_narrow_ ? narrow_.solution_length() : wide_.solution_length());
        for_each_move([&](played_move played) {
            if (table_.moves[played.move].area > 0) {
                pieces.push_back(
                    table_.to_placement(image == pose{} ? played : image_of(table_, played, image)));
            }
        });
    }

    /// Chooses a pivot, once for each problem.
    void break_symmetry(const cover_task& task, step_budget& steps) {
        if (std::exchange(may_choose_pivot_, false)) {
            choose_pivot(table_, task.uses_all, steps);
        }
    }

    /// Brings the backtracker up to date with a new order of moves, or a new pivot.
    void reread_table(step_budget& steps) {
        steps.spend(4 * size_of(table_.moves) +
                    (is_narrow_ ? table_.grid->length() * size_of(table_.due_kinds) : 0));
        with_backtracker([](auto& search) { search.reread_table(); });
    }

    /// The length of the longest line of play: all the gaps, and the smallest pieces first.
    int most_moves(const cover_task& task) const {
        int moves = task.gaps();
        int area = task.area;
        for (int kind = size_of(table_.kinds) - 1; kind >= 0; --kind) {
            const int copies = lesser(task.counts[kind], area / table_.kinds[kind].area());
            moves += copies;
            area -= copies * table_.kinds[kind].area();
        }
        return moves;
    }

    cover_task tiling_;
    move_table table_;
    bool may_choose_pivot_ = true;
    int images_left_ = 0; ///< Of the latest solution of a listing. The first is the one that it last gave.
    bool is_narrow_ = true;
    backtracker<narrow_space> narrow_;
    backtracker<wide_space> wide_;
};

} // namespace seedmason::detail
