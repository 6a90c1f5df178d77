#pragma once

#include "memo.hpp"
#include "move_order.hpp"

#include <cstdint>

namespace seedmason::detail {

enum class search_goal {
    next_solution, ///< Pause at each solution.
    count,         ///< Add them all up.
};

enum class search_end { found, exhausted, out_of_steps, overflow };

/// The one complete search. It covers the first free cell in each way that fits, and goes on from there,
/// until the area that was asked for is placed. It keeps its own stack, so depth costs no recursion.
///
/// `Space` holds the states that it passes through, and is `narrow_space` or `wide_space`.
template <class Space>
class backtracker {
public:
    /// Takes the memory that any search of `grid` for so many `pieces` will need.
    void reserve(const scan_grid& grid, std::size_t pieces) {
        space_.reserve(grid, pieces);
        memo_.reserve();
        path_.reserve(pieces + 1);
    }

    /// Turns to a new problem. The table outlives the search.
    void reset(const move_table& table) {
        table_ = &table;
        memo_.clear();
        path_.clear();
        reread_table();
    }

    /// Takes note of a new order of moves, or a new pivot, before a `start`.
    void reread_table() {
        space_.reset(*table_);
        memo_.expect_keys(space_.key_words());
    }

    /// Begins on `task`, which takes at most `most_moves` moves. What earlier runs have proved is kept.
    void start(const cover_task& task, int most_moves, step_budget& budget) {
        budget.spend(1 + size_of(task.counts) / 4 + greater(most_moves - size_of(path_), 0));
        path_.resize(to_size(greater(most_moves + 1, size_of(path_))));
        path_[0] = {space_.start(task), 0, 0, -1};
        budget.spend(space_.extra_steps());
        own_steps_ = -space_.extra_steps();
        top_ = path_.data();
        is_at_solution_ = false;
    }

    /// Goes on from where it last stopped.
    search_end run(search_goal goal, move_picker picker, step_budget& budget) {
        if (is_at_solution_) {
            take_back(1);
        }
        const std::int64_t began = steps_taken();
        const search_end end = explore(goal, picker, began + lesser(budget.left(), INT64_MAX - began));
        budget.spend(steps_taken() - began);
        is_at_solution_ = end == search_end::found;
        return end;
    }

    /// After `exhausted`, in a run that counted.
    std::uint64_t count() const { return path_[0].solutions; }

    std::size_t solution_length() const { return to_size(top_ - path_.data() + 1); }

    /// After `found`, calls `visit(played_move)` for each move of the solution.
    template <class Visitor>
    void for_each_move(Visitor visit) const {
        for (const frame* at = path_.data(); at <= top_; ++at) {
            visit(space_.played(at->here, at->move));
        }
    }

    /// How many of the first moves the search has had no time to take back, in the last 15/16 of its steps.
    int moves_never_taken_back() const {
        int level = 0;
        while (&path_[level] < top_ && path_[level + 1].entered < step_stamp() / 16) {
            ++level;
        }
        return level;
    }

private:
    using state = typename Space::state;

    struct frame {
        state here;
        std::uint64_t solutions; ///< Those that the moves played from here have led to.
        std::uint32_t entered;   ///< The `step_stamp` at which the search came here.
        int move;                ///< The one that is being played.
    };

    /// Since `start`.
    std::int64_t steps_taken() const { return own_steps_ + space_.extra_steps(); }

    /// The same modulo 2^32, which keeps a frame small.
    std::uint32_t step_stamp() const { return static_cast<std::uint32_t>(steps_taken()); }

    /// Each round plays the next move of the top state, and goes deeper unless the solutions that follow are
    /// known at once. A state with no move left hands its solutions to the one before it.
    search_end explore(search_goal goal, move_picker& picker, std::int64_t limit) {
        while (steps_taken() < limit) {
            std::uint64_t solutions = 0;
            top_->move = space_.next_move(top_->here, picker);
            if (top_->move >= 0) {
                ++own_steps_;
                const state next = space_.play(top_->here, top_->move);
                if (next.area_left == 0) {
                    if (goal == search_goal::next_solution) {
                        return search_end::found;
                    }
                    solutions = 1;
                } else if (!space_.is_dead_end(top_->here, next) && !recall(next, solutions)) {
                    *++top_ = {next, 0, step_stamp(), -1};
                    continue;
                }
            } else if (top_ == path_.data()) {
                return search_end::exhausted;
            } else {
                solutions = top_->solutions;
                if (is_worth_remembering(*top_, goal)) {
                    remember(*top_);
                }
                --top_;
            }
            if (!take_back(solutions) && goal == search_goal::count) {
                return search_end::overflow;
            }
        }
        return search_end::out_of_steps;
    }

    /// Takes back the latest move, which led to `solutions`. False when their sum passes 64 bits.
    bool take_back(std::uint64_t solutions) {
        space_.take_back(top_->here, top_->move);
        if (solutions == 0) {
            return true;
        }
        const int images = count_bits(to_size(table_->images(space_.played(top_->here, top_->move))));
        const auto added = multiply_wide(solutions, static_cast<std::uint64_t>(images));
        top_->solutions += added.low;
        return added.high == 0 && top_->solutions >= added.low;
    }

    /// Sets `solutions` when the memo knows how many follow from `here`.
    bool recall(const state& here, std::uint64_t& solutions) {
        if (memo_.is_empty()) {
            return false;
        }
        own_steps_ += memo_.steps_per_use();
        const std::uint64_t* known = memo_.find(space_.key(here));
        solutions = known != nullptr ? *known : 0;
        return known != nullptr;
    }

    /// A state that took few steps is cheaper to search again. And a run that pauses at solutions must meet
    /// each one, so it remembers only dead ends.
    bool is_worth_remembering(const frame& done, search_goal goal) const {
        return step_stamp() - done.entered >= 8 && memo_.is_usable() &&
               (goal == search_goal::count || done.solutions == 0);
    }

    void remember(const frame& done) {
        own_steps_ += memo_.steps_per_use();
        memo_.store(space_.key(done.here), done.solutions);
    }

    const move_table* table_ = nullptr;
    Space space_;
    search_memo memo_;
    int_indexed<frame> path_;
    frame* top_ = nullptr; ///< The last one in use.
    std::int64_t own_steps_ = 0;
    bool is_at_solution_ = false;
};

} // namespace seedmason::detail
