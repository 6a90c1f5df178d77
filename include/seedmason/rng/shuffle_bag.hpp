#pragma once

#include "../core/numbers.hpp"
#include "../core/result.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace seedmason {

/// Deals every item once, in random order, and then starts again: Tetris's seven-bag.
template <class T>
class shuffle_bag {
public:
    /// List an item twice to have it dealt twice a round. Fails with `errc::invalid_argument` on no items.
    static result<shuffle_bag> create(std::vector<T> items) {
        if (items.empty()) {
            return detail::fail(errc::invalid_argument, "the shuffle bag has no items; give it at least one");
        }
        return shuffle_bag{std::move(items)};
    }

    int size() const { return detail::size_of(items_); }

    /// How many items this round has yet to deal. A bag that was moved from has none.
    int remaining() const { return items_.empty() ? 0 : size() - dealt_; }

    /// Asserts that the bag was not moved from.
    template <class Rng>
    T next(Rng&& source) {
        SEEDMASON_ASSERT(!items_.empty(), "next() of a shuffle bag that was moved from");
        const auto front = items_.begin() + dealt_;
        std::iter_swap(front, front + source.below(remaining()));
        dealt_ = remaining() == 1 ? 0 : dealt_ + 1;
        return *front;
    }

private:
    explicit shuffle_bag(std::vector<T> items) : items_(std::move(items)) {}

    std::vector<T> items_;
    int dealt_ = 0;
};

} // namespace seedmason
