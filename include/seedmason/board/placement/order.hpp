#pragma once

#include "kinds.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace seedmason::detail::placement {

/// Which kinds choose their cells first.
enum class priority {
    blockers,        ///< Their detours then count towards every distance.
    ruled_walkables, ///< Kinds with rules get their pick, and plain blockers fill in round them.
    ruled_blockers,  ///< The same, with the blockers among those kinds first.
};

/// The kinds in the order that they are placed: by priority, but each after the kinds that its rules look at.
class kind_order {
public:
    using iterator = const std::uint8_t*;

    /// Returns a kind whose rules lead back to itself, or `no_kind` when all have their place.
    int arrange(const board_options& options, std::vector<kind_state>& states, priority first) {
        std::array<std::uint64_t, board_options::max_kinds> ranked;
        for (std::size_t index = 0; index < states.size(); ++index) {
            ranked[index] = rank(options.kinds[index], states[index], first) << 8 | index;
            states[index].ordering = progress::waiting;
        }
        std::sort(ranked.data(), ranked.data() + states.size());
        first_ = first;
        count_ = 0;
        for (std::size_t place = 0; place < states.size(); ++place) {
            list(static_cast<std::uint8_t>(ranked[place]), states);
        }
        return in_circle_;
    }

    priority first() const { return first_; }
    iterator begin() const { return kinds_.data(); }
    iterator end() const { return kinds_.data() + count_; }

private:
    /// Lower goes first, and each trait outweighs those after it. Kinds with few cells to choose from go
    /// early.
    static std::uint64_t rank(const object_kind& kind, const kind_state& state, priority first) {
        std::uint64_t rank = 0;
        const auto prefer = [&rank](int amount, int bits = 1) {
            rank = rank << bits | (low_bits(bits) - lesser<std::uint64_t>(to_size(amount), low_bits(bits)));
        };
        const bool goes_early = first != priority::blockers && state.has_rules && !kind.best_effort;
        prefer(goes_early);
        prefer(kind.blocks != (goes_early && first == priority::ruled_walkables));
        prefer(!kind.best_effort);
        prefer(state.key != no_kind);
        prefer(!state.close_to.empty());
        prefer(kind.avoidable);
        prefer(kind.group.high * state.cells_per_object(), 8);
        prefer(kind.min_steps > 1 ? kind.min_steps : 0, 24); // Every object is a step away.
        prefer(kind.spacing > 1);
        prefer(state.has_rules);
        return rank;
    }

    void list(int kind, std::vector<kind_state>& states) {
        const std::size_t index = to_size(kind);
        if (states[index].ordering != progress::waiting) {
            in_circle_ = states[index].ordering == progress::listed ? in_circle_ : kind;
            return;
        }
        states[index].ordering = progress::begun;
        for (const distance_rule& other : states[index].close_to) {
            list(other.kind, states);
        }
        for (const int door : states[index].shut_doors) {
            list(door, states);
        }
        states[index].ordering = progress::listed;
        kinds_[count_++] = static_cast<std::uint8_t>(kind);
    }

    std::array<std::uint8_t, board_options::max_kinds> kinds_{};
    std::size_t count_ = 0;
    priority first_ = priority::blockers;

    int in_circle_ = no_kind;
};

} // namespace seedmason::detail::placement
