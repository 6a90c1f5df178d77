#pragma once

#include "backtracker.hpp"
#include "narrow_board.hpp"
#include "wide_board.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// The search for some kinds in one grid, on the board that suits them. The grid and the kinds outlive it.
class cover_search {
public:
    /// No task may have more copies than `most`. `uses_all` says that no solution leaves a piece over.
    cover_search(const scan_grid& grid, const std::vector<piece_kind>& kinds, const std::vector<int>& most,
                 bool uses_all, step_budget& steps)
        : grid_{grid}, kinds_{kinds}, uses_all_{uses_all}, table_{grid, kinds, most, steps} {
        if (!steps.spend(200 + grid.cells() / 4)) {
            return;
        }
        if (narrow_board::suits(grid, table_)) {
            narrow_.emplace(grid, table_, pivot_);
        } else {
            wide_.emplace(grid, table_, pivot_);
        }
    }
    cover_search(const cover_search&) = delete;
    cover_search& operator=(const cover_search&) = delete;

    bool is_narrow() const { return narrow_.has_value(); }

    /// From now on, it skips no solution for being the image of another.
    void forgo_symmetry() { may_choose_pivot_ = false; }

    /// Looks for any one solution.
    ///
    /// An early bad move can cost a search all its steps, so it starts again and again, each time for longer
    /// and with a few moves at random. The memo keeps what each run proved, so a proof loses little by it.
    search_end find(const cover_task& task, search_dice& dice, step_budget& steps) {
        dice.stray(0, 1);
        return with_restarts(task, 1000, dice, steps, [&] {
            break_symmetry(steps); // Not sooner: an easy search would end before this paid for itself.
            dice.stray(most_moves(task), 3);
        });
    }

    /// As `find`, with each move at random, so that any solution can be the one.
    search_end find_at_random(const cover_task& task, search_dice& dice, step_budget& steps) {
        dice.stray(INT64_MAX, 1);
        return with_restarts(task, 30, dice, steps, [] {});
    }

    /// Counts all solutions into `total`.
    search_end count(const cover_task& task, std::uint64_t& total, step_budget& steps) {
        break_symmetry(steps);
        start(task, steps);
        search_dice in_order{0};
        const search_end end = run(search_goal::count, in_order, steps);
        on_board([&](auto& search) { total = search.count(); });
        return end;
    }

    /// Starts a listing of all solutions. Each call of `next` then finds another.
    void start_listing(const cover_task& task, step_budget& steps) {
        break_symmetry(steps);
        start(task, steps);
    }

    search_end next(step_budget& steps) {
        images_left_ &= images_left_ - 1;
        if (images_left_ != 0) {
            return steps.left() > 0 ? search_end::found : search_end::out_of_steps;
        }
        search_dice in_order{0};
        const search_end end = run(search_goal::next_solution, in_order, steps);
        if (end == search_end::found) {
            on_board([&](auto& search) {
                search.for_each_move([&](played_move played) { images_left_ |= pivot_.images(played); });
            });
        }
        return end;
    }

    /// The pieces of the solution that was just found.
    std::vector<kind_placement> solution() {
        const int image = images_left_ != 0 ? lowest_bit(images_left_) : 0;
        std::vector<kind_placement> pieces;
        on_board([&](auto& search) {
            pieces.reserve(search.solution_length());
            search.for_each_move([&](played_move played) {
                if (table_.moves[to_size(played.move)].area > 0) {
                    pieces.push_back(table_.to_placement(
                        image != 0 ? pivot_.group().image(played, image) : played, grid_));
                }
            });
        });
        return pieces;
    }

private:
    /// Does nothing when the steps ran out before there was a board.
    template <class Action>
    void on_board(Action&& act) {
        if (narrow_) {
            act(*narrow_);
        } else if (wide_) {
            act(*wide_);
        }
    }

    void start(const cover_task& task, step_budget& steps) {
        on_board([&](auto& search) { search.start(task, most_moves(task), steps); });
    }

    search_end run(search_goal goal, search_dice& dice, step_budget& steps) {
        search_end end = search_end::out_of_steps;
        on_board([&](auto& search) { end = search.run(goal, dice, steps); });
        return end;
    }

    /// The first run has the steps to reach the bottom twice, and `patience` more.
    template <class BeforeRestart>
    search_end with_restarts(const cover_task& task, int patience, search_dice& dice, step_budget& steps,
                             BeforeRestart before_restart) {
        const std::int64_t one_descent =
            std::int64_t{most_moves(task)} * (is_narrow() ? 1 : 10 + size_of(table_.moves) / 128);
        for (std::int64_t length = patience + 2 * one_descent;;
             length += lesser(length / 4, steps.left() / 2)) {
            search_end end{};
            {
                step_share attempt{&steps, length};
                start(task, attempt);
                end = run(search_goal::next_solution, dice, attempt);
            }
            if (end != search_end::out_of_steps || steps.left() == 0 || !(narrow_ || wide_)) {
                return end;
            }
            before_restart();
        }
    }

    void break_symmetry(step_budget& steps) {
        if ((narrow_ || wide_) && std::exchange(may_choose_pivot_, false)) {
            pivot_ = {grid_, kinds_, table_, uses_all_, steps};
            on_board([](auto& search) { search.obey_pivot(); });
        }
    }

    /// The length of the longest line of play: all the gaps, and the smallest pieces first.
    int most_moves(const cover_task& task) const {
        int moves = task.counts.back();
        int area = task.area;
        for (std::size_t kind = kinds_.size(); kind-- > 0;) {
            const int copies = lesser(task.counts[kind], area / kinds_[kind].area());
            moves += copies;
            area -= copies * kinds_[kind].area();
        }
        return moves;
    }

    const scan_grid& grid_;
    const std::vector<piece_kind>& kinds_;
    bool uses_all_;
    move_table table_;
    bool may_choose_pivot_ = true;
    symmetry_pivot pivot_;
    unsigned images_left_ = 0; ///< Of the solution at hand, in a listing. The first is being shown.
    std::optional<backtracker<narrow_board>> narrow_;
    std::optional<backtracker<wide_board>> wide_;
};

} // namespace seedmason::detail
