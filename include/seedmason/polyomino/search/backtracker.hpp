#pragma once

#include "memo.hpp"
#include "move_order.hpp"
#include "symmetry.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

enum class search_goal {
    next_solution, ///< Pause at each solution.
    count,         ///< Add them all up.
};

enum class search_end { found, exhausted, out_of_steps, overflow };

/// The one complete search. It covers the first free cell in each way that fits, and goes on from there,
/// until the area that was asked for is placed. It keeps its own stack, so depth costs no recursion.
///
/// `Board` is `narrow_board` or `wide_board`.
template <class Board>
class backtracker {
public:
    /// Takes the memory that any search of `grid` for so many `pieces` will need.
    void reserve(const scan_grid& grid, std::size_t pieces) {
        board_.reserve(grid, pieces);
        memo_.reserve();
        path_.reserve(pieces + 1);
    }

    /// Turns to a new problem. The table and the pivot outlive the search.
    void reset(const move_table& table, const symmetry_pivot& pivot) {
        pivot_ = &pivot;
        memo_.clear();
        path_.clear();
        reread(table);
    }

    /// Takes note of a new order of moves, or a new pivot, before a `start`.
    void reread(const move_table& table) {
        board_.reset(table, *pivot_);
        memo_.expect_keys(board_.more_key_words());
    }

    /// Empties the board for `task`, which takes at most `most_moves` moves. What earlier runs have proved is
    /// kept.
    void start(const cover_task& task, int most_moves, step_budget& budget) {
        std::int64_t steps = -size_of(task.counts) / 4 - 1;
        if (most_moves >= size_of(path_)) {
            steps -= most_moves - size_of(path_);
            path_.resize(to_size(most_moves) + 1);
        }
        path_[0] = {board_.start(task, steps), 0, 0, -1};
        depth_ = 0;
        clock_ = 0;
        paused_ = false;
        budget.spend(-steps);
    }

    /// Goes on from where it last stopped.
    search_end run(search_goal goal, move_picker& picker, step_budget& budget) {
        std::int64_t steps = budget.left();
        clock_ += static_cast<std::uint64_t>(steps);
        const search_end end = explore(goal, picker, steps);
        clock_ -= static_cast<std::uint64_t>(steps);
        budget.spend(budget.left() - greater<std::int64_t>(steps, 0));
        return end;
    }

    /// After `exhausted`, in a run that counted.
    std::uint64_t count() const { return path_[0].solutions; }

    /// How many of the first moves the search has had no time to take back, in the last 15/16 of its steps.
    int moves_never_taken_back() const {
        std::size_t level = 0;
        while (level < depth_ && path_[level + 1].entered < time(0) / 16) {
            ++level;
        }
        return static_cast<int>(level);
    }

    std::size_t solution_length() const { return depth_ + 1; }

    /// After `found`, calls `visit(played_move)` for each move of the solution.
    template <class Visitor>
    void for_each_move(Visitor&& visit) const {
        for (std::size_t level = 0; level <= depth_; ++level) {
            visit(board_.move_from(path_[level].here, path_[level].move));
        }
    }

private:
    struct frame {
        typename Board::state here;
        std::uint64_t solutions; ///< Those that the moves played from here have led to.
        std::uint32_t entered;   ///< The `time` at which the search came here.
        int move;                ///< The one that is being played.
    };

    /// A state that took fewer steps than this is cheaper to search again than to remember.
    static constexpr std::uint32_t worth_remembering = 8;

    /// The steps taken since `start`, modulo 2^32.
    std::uint32_t time(std::int64_t steps) const {
        return static_cast<std::uint32_t>(clock_ - static_cast<std::uint64_t>(steps));
    }

    SEEDMASON_ALWAYS_INLINE search_end explore(search_goal goal, move_picker& picker, std::int64_t& steps) {
        frame* const root = path_.data();
        frame* top = root + depth_;
        const auto stop = [&](search_end end) {
            depth_ = to_size(top - root);
            paused_ = end == search_end::found;
            return end;
        };
        if (paused_) {
            retreat(*top, 1);
        }
        while (steps > 0) {
            std::uint64_t solutions = 0;
            const int move = board_.next_move(top->here, picker, steps);
            if (move >= 0) {
                --steps;
                top->move = move;
                const auto next = board_.play(top->here, move, steps);
                if (SEEDMASON_UNLIKELY(next.area_left == 0)) {
                    if (goal == search_goal::next_solution) {
                        return stop(search_end::found);
                    }
                    solutions = 1;
                } else if (!board_.is_dead_end(top->here, next, steps) && !recall(next, solutions, steps)) {
                    *++top = {next, 0, time(steps), -1};
                    continue;
                }
            } else if (top == root) {
                return stop(search_end::exhausted);
            } else {
                solutions = top->solutions;
                remember(*top--, goal, steps);
            }
            if (!retreat(*top, solutions) && goal == search_goal::count) {
                return stop(search_end::overflow);
            }
        }
        return stop(search_end::out_of_steps);
    }

    /// Takes back the move of `from`, which led to `solutions`. False when their sum passes 64 bits.
    SEEDMASON_ALWAYS_INLINE bool retreat(frame& from, std::uint64_t solutions) {
        board_.take_back(from.here, from.move);
        if (solutions == 0) {
            return true;
        }
        const int images = count_bits(pivot_->images(board_.move_from(from.here, from.move)));
        const auto added = multiply_wide(solutions, static_cast<std::uint64_t>(images));
        from.solutions += added.low;
        return added.high == 0 && from.solutions >= added.low;
    }

    SEEDMASON_ALWAYS_INLINE bool recall(const typename Board::state& here, std::uint64_t& solutions,
                                        std::int64_t& steps) {
        if (memo_.is_empty()) {
            return false;
        }
        steps -= memo_.steps_per_use();
        const std::uint64_t* known = memo_.find(board_.key(here, steps));
        solutions = known != nullptr ? *known : 0;
        return known != nullptr;
    }

    /// A run that pauses at solutions must meet each one, so it remembers only dead ends.
    SEEDMASON_ALWAYS_INLINE void remember(const frame& done, search_goal goal, std::int64_t& steps) {
        if (time(steps) - done.entered >= worth_remembering && memo_.is_usable() &&
            (goal == search_goal::count || done.solutions == 0)) {
            steps -= memo_.steps_per_use();
            memo_.store(board_.key(done.here, steps), done.solutions);
        }
    }

    Board board_;
    const symmetry_pivot* pivot_ = nullptr;
    search_memo memo_;
    std::vector<frame> path_;
    std::size_t depth_ = 0;
    std::uint64_t clock_ = 0;
    bool paused_ = false;
};

} // namespace seedmason::detail
