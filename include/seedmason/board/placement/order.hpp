#pragma once

#include "../../core/span.hpp"
#include "kinds.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace seedmason::detail::placement {

/// Which kinds choose their cells first.
enum class priority {
    blockers,        ///< Their detours then count towards every distance.
    ruled_walkables, ///< Kinds with rules get their pick, and plain blockers fill in round them.
    ruled_blockers,  ///< The same, with the blockers among those kinds first.
};

/// A kind with more goes first, and each trait outweighs those after it. So kinds with few cells to choose
/// from go early.
inline std::array<int, 10> urgency_of(const object_kind& kind, const kind_state& state, priority first) {
    const bool goes_early = first != priority::blockers && state.has_rules && !kind.best_effort;
    const bool walkables_lead = goes_early && first == priority::ruled_walkables;
    const bool is_of_the_leading_sort = walkables_lead ? !kind.blocks : kind.blocks;
    // Seeds depend on where these two stop.
    const int group_cells = lesser(kind.group.high * state.cells_per_object(), 255);
    const int least_steps = std::clamp(kind.min_steps, 1, (1 << 24) - 1);
    return {goes_early,
            is_of_the_leading_sort,
            !kind.best_effort,
            state.is_door(),
            !state.close_to.empty(),
            kind.avoidable,
            group_cells,
            least_steps,
            kind.spacing > 1,
            state.has_rules};
}

/// The kinds in the order that they are placed: by urgency, but each after the kinds that its rules look at.
class kind_order {
public:
    /// Returns a kind whose rules lead back to itself, or `no_kind` when all have their place.
    int arrange(const board_options& options, kind_states& states, priority first) {
        first_ = first;
        listed_ = 0;
        for (int index = 0; index < size_of(states); ++index) {
            states[index].urgency = urgency_of(kind_of(options, index), states[index], first);
            states[index].ordering = progress::waiting;
        }
        const auto is_less_urgent = [](const kind_state& a, const kind_state& b) {
            return b.ordering == progress::waiting &&
                   (a.ordering != progress::waiting || a.urgency < b.urgency);
        };
        while (listed_ < states.size()) {
            const auto next = std::max_element(states.begin(), states.end(), is_less_urgent);
            list(static_cast<int>(next - states.begin()), states);
        }
        return in_circle_;
    }

    priority first() const { return first_; }
    span<const std::uint8_t> kinds() const { return {kinds_.data(), listed_}; }

private:
    void list(int kind, kind_states& states) {
        if (states[kind].ordering != progress::waiting) {
            in_circle_ = states[kind].ordering == progress::listed ? in_circle_ : kind;
            return;
        }
        states[kind].ordering = progress::begun;
        for (const distance_rule& other : states[kind].close_to) {
            list(other.kind, states);
        }
        for (const int door : states[kind].shut_doors) {
            list(door, states);
        }
        states[kind].ordering = progress::listed;
        kinds_[listed_++] = static_cast<std::uint8_t>(kind);
    }

    std::array<std::uint8_t, board_options::max_kinds> kinds_{};
    std::size_t listed_ = 0;
    priority first_ = priority::blockers;
    int in_circle_ = no_kind;
};

} // namespace seedmason::detail::placement
