#pragma once

#include "kinds.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <numeric>
#include <tuple>
#include <vector>

namespace seedmason::detail::placement {

/// Which kinds choose their cells first.
enum class priority {
    blockers,        ///< Their detours then count towards every distance.
    fussy_walkables, ///< Kinds with rules get their pick, and plain blockers fill in round them.
    fussy_blockers,  ///< The same, with the blockers among those kinds first.
};

/// The kinds in the order that they are placed: by priority, but each after the kinds that its rules look at.
class kind_order {
public:
    using iterator = const std::uint8_t*;

    /// Returns a kind whose rules lead back to itself, or `no_kind` when all have their place.
    int arrange(const board_options& options, const std::vector<kind_state>& states, priority first) {
        const auto urgency = [&](std::size_t index) {
            const object_kind& kind = options.kinds[index];
            const bool jumps_queue = first != priority::blockers && states[index].is_fussy && !kind.best_effort;
            const bool in_favour = kind.blocks != (jumps_queue && first == priority::fussy_walkables);
            return std::make_tuple(jumps_queue, in_favour, !kind.best_effort, states[index].key != no_kind, kind.avoidable,
                                   kind.footprint.has_value(), kind.min_steps, kind.spacing, states[index].is_fussy,
                                   states.size() - index);
        };
        std::array<std::uint8_t, board_options::max_kinds> ranked;
        std::uint8_t* const last = ranked.data() + states.size();
        std::iota(ranked.data(), last, std::uint8_t{0});
        std::sort(ranked.data(), last, [&](std::size_t a, std::size_t b) { return urgency(a) > urgency(b); });
        first_ = first;
        count_ = 0;
        begun_ = listed_ = {};
        std::for_each(ranked.data(), last, [&](int kind) { list(kind, states); });
        return in_circle_;
    }

    priority first() const { return first_; }
    iterator begin() const { return kinds_.data(); }
    iterator end() const { return kinds_.data() + count_; }

private:
    void list(int kind, const std::vector<kind_state>& states) {
        const std::size_t index = to_size(kind);
        if (begun_[index]) {
            in_circle_ = listed_[index] ? in_circle_ : kind;
            return;
        }
        begun_[index] = true;
        for (const distance_rule& other : states[index].close_to) {
            list(other.kind, states);
        }
        for (const int door : states[index].shut_doors) {
            list(door, states);
        }
        listed_[index] = true;
        kinds_[count_++] = static_cast<std::uint8_t>(kind);
    }

    std::array<std::uint8_t, board_options::max_kinds> kinds_{};
    std::size_t count_ = 0;
    priority first_ = priority::blockers;
    std::bitset<board_options::max_kinds> begun_;
    std::bitset<board_options::max_kinds> listed_;
    int in_circle_ = no_kind;
};

} // namespace seedmason::detail::placement
