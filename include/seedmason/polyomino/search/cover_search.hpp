#pragma once

#include "backtracker.hpp"
#include "narrow_board.hpp"
#include "wide_board.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Runs the backtracker, on the board that suits it, to find, count or list solutions.
class cover_search {
    template <class Action>
    auto on_board(Action&& act) {
        return is_narrow_ ? act(narrow_) : act(wide_);
    }

public:
    /// Takes the memory that any tiling of `grid` by so many `pieces` will need.
    void reserve(const scan_grid& grid, std::size_t pieces) {
        table_.reserve(pieces, lesser(to_size(grid.usable_cells()), pieces * polyomino::max_side));
        table_.deadlines.reserve(1);
        pivot_.reserve(pieces, grid.length());
        narrow_.reserve(grid, pieces);
        wide_.reserve(grid, pieces);
    }

    /// Turns to a new problem, whose tasks have some area, and no more copies than `most` has. The grid and
    /// the kinds must outlast it. False when `steps` runs out, and then nothing may be asked of the search.
    bool reset(const scan_grid& grid, const std::vector<piece_kind>& kinds, const cover_task& most,
               step_budget& steps, span<const cell_mask> zones = {}) {
        if (!table_.reset(grid, kinds, zones, most.counts, steps)) {
            return false;
        }
        kinds_ = &kinds;
        may_choose_pivot_ = true;
        images_left_ = 0;
        pivot_.reset(table_);
        is_narrow_ = narrow_board::suits(table_);
        on_board([&](auto& search) { search.reset(table_, pivot_); });
        return true;
    }

    bool is_narrow() const { return is_narrow_; }

    /// From now on, it skips no solution for being the image of another.
    void forgo_symmetry() { may_choose_pivot_ = false; }

    /// Looks for any one solution. With `at_random` it takes each move at random, so any can be the one.
    ///
    /// An early bad move can cost a search all its steps, so it starts again and again, each time for longer
    /// and in another order. The memo keeps what each run proved, so a proof loses little by it.
    search_end find(const cover_task& task, rng& random, step_budget& steps, bool at_random = false) {
        const int moves = most_moves(task);
        const std::int64_t one_descent =
            std::int64_t{moves} * (is_narrow_ ? 1 : 10 + size_of(table_.moves) / 128);
        move_picker picker{&random, at_random ? INT64_MAX : 0};
        for (std::int64_t length = (at_random ? 30 : 1000) + 2 * one_descent;;) {
            if (const search_end end = run_once(task, picker, step_share{&steps, length});
                end != search_end::out_of_steps || steps.left() == 0) {
                return end;
            }
            if (!at_random) { // Not sooner: an easy search would end before this paid for itself.
                put_awkward_kinds_first(table_, *kinds_, random);
                finish_by_columns(table_);
                break_symmetry(task, steps);
                picker = {&random, moves, 8};
            }
            // A narrow search is short enough to finish. A wide one gains more from many tries than long
            // ones.
            length += lesser(is_narrow_ || length < 20'000 ? length / 4 : length / 64, steps.left() / 2);
        }
    }

    /// Counts all solutions into `total`.
    search_end count(const cover_task& task, std::uint64_t& total, step_budget& steps) {
        start_listing(task, steps);
        const search_end end = run(search_goal::count, {}, steps);
        total = on_board([](auto& search) { return search.count(); });
        return end;
    }

    /// Starts a listing of all solutions. Each call of `next` then finds another.
    void start_listing(const cover_task& task, step_budget& steps) {
        break_symmetry(task, steps);
        on_board([&](auto& search) { search.start(task, most_moves(task), steps); });
    }

    search_end next(step_budget& steps) {
        images_left_ &= images_left_ - 1;
        if (images_left_ != 0) {
            return steps.left() > 0 ? search_end::found : search_end::out_of_steps;
        }
        const search_end end = run(search_goal::next_solution, {}, steps);
        if (end == search_end::found) {
            on_board([&](auto& search) {
                search.for_each_move([&](played_move played) { images_left_ |= pivot_.images(played); });
            });
        }
        return end;
    }

    int moves_never_taken_back() {
        return on_board([](auto& search) { return search.moves_never_taken_back(); });
    }

    /// Sets `pieces` to those of the solution that was just found.
    void read_solution(std::vector<kind_placement>& pieces) {
        const int image = images_left_ != 0 ? lowest_bit(images_left_) : 0;
        pieces.clear();
        on_board([&](auto& search) {
            pieces.reserve(search.solution_length());
            search.for_each_move([&](played_move played) {
                if (table_[played.move].area > 0) {
                    pieces.push_back(table_.to_placement(image != 0 ? pivot_.image(played, image) : played));
                }
            });
        });
    }

private:
    search_end run(search_goal goal, move_picker picker, step_budget& steps) {
        return on_board([&](auto& search) { return search.run(goal, picker, steps); });
    }

    search_end run_once(const cover_task& task, move_picker picker, step_budget&& steps) {
        on_board([&](auto& search) { search.start(task, most_moves(task), steps); });
        return run(search_goal::next_solution, picker, steps);
    }

    /// Also brings the board up to date with the table.
    void break_symmetry(const cover_task& task, step_budget& steps) {
        if (std::exchange(may_choose_pivot_, false)) {
            pivot_.choose(table_, *kinds_, task.uses_all, steps);
        }
        steps.spend(4 * size_of(table_.moves) +
                    (is_narrow_ ? table_.grid->length() * size_of(table_.deadlines) : 0));
        on_board([&](auto& search) { search.reread(table_); });
    }

    /// The length of the longest line of play: all the gaps, and the smallest pieces first.
    int most_moves(const cover_task& task) const {
        int moves = task.counts.back();
        int area = task.area;
        for (std::size_t kind = kinds_->size(); kind-- > 0;) {
            const int copies = lesser(task.counts[kind], area / (*kinds_)[kind].area());
            moves += copies;
            area -= copies * (*kinds_)[kind].area();
        }
        return moves;
    }

    const std::vector<piece_kind>* kinds_ = nullptr;
    move_table table_;
    bool may_choose_pivot_ = true;
    symmetry_pivot pivot_;
    unsigned images_left_ = 0; ///< Of the solution at hand, in a listing. The first is being shown.
    bool is_narrow_ = true;
    backtracker<narrow_board> narrow_;
    backtracker<wide_board> wide_;
};

} // namespace seedmason::detail
