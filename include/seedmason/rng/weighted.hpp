#pragma once

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "bounded.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason {

/// Picks an index with a probability of exactly its weight over the total, in constant time.
///
/// It is an alias table: one column for each index, all as tall as the total, each shared by at most two
/// indices.
class weighted_index {
public:
    /// An empty table, to be assigned later. Picking from it asserts.
    weighted_index() = default;

    /// Fails with `errc::invalid_argument` when a weight is negative or none is positive, and with
    /// `errc::too_large` when they add up to more than 32 bits.
    static result<weighted_index> create(const std::vector<int>& weights) {
        std::uint64_t total = 0;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            if (weights[index] < 0) {
                return detail::fail(errc::invalid_argument, "weight ", index, " is ", weights[index],
                                    "; use 0 or more");
            }
            total += static_cast<std::uint64_t>(weights[index]);
        }
        if (total == 0) {
            return detail::fail(errc::invalid_argument,
                                "no weight is positive; give at least one a weight of 1 or more");
        }
        if (total > UINT32_MAX) {
            return detail::fail(errc::too_large, "the weights add up to ", total, "; scale them down to ",
                                UINT32_MAX, " or less");
        }
        return weighted_index{weights, static_cast<std::uint32_t>(total)};
    }

    int size() const { return detail::size_of(columns_); }

    /// Never an index of weight 0.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE int pick(Rng&& source) const {
        SEEDMASON_ASSERT(!columns_.empty(), "weighted_index: the table is empty");
        return narrow_ ? pick_with<std::uint32_t>(source) : pick_with<std::uint64_t>(source);
    }

private:
    struct column {
        std::uint32_t own_height;
        int alias;
    };

    weighted_index(const std::vector<int>& weights, std::uint32_t total)
        : columns_(weights.size()), total_{total} {
        const std::uint64_t outcomes = std::uint64_t{total} * weights.size();
        narrow_ = outcomes <= (1U << 27);
        surplus_ = narrow_ ? detail::surplus_words(static_cast<std::uint32_t>(outcomes))
                           : detail::surplus_words(outcomes);
        std::vector<std::uint64_t> heights(weights.size());
        // Short columns stack up from the front, and tall ones from the back.
        std::vector<std::size_t> stacks(weights.size());
        std::size_t shorts = 0;
        std::size_t talls = stacks.size();
        for (std::size_t index = 0; index < weights.size(); ++index) {
            heights[index] = static_cast<std::uint64_t>(weights[index]) * weights.size();
            columns_[index] = {total, static_cast<int>(index)};
            stacks[heights[index] < total ? shorts++ : --talls] = index;
        }
        // Heights average exactly `total`, so a tall column remains while a short one does.
        while (shorts > 0) {
            const std::size_t receiver = stacks[--shorts];
            const std::size_t donor = stacks[talls];
            columns_[receiver] = {static_cast<std::uint32_t>(heights[receiver]), static_cast<int>(donor)};
            heights[donor] -= total - heights[receiver];
            if (heights[donor] < total) {
                ++talls;
                stacks[shorts++] = donor;
            }
        }
    }

    template <class Word, class Rng>
    SEEDMASON_ALWAYS_INLINE int pick_with(Rng& source) const {
        for (;;) {
            Word fraction = detail::draw_word<Word>(source);
            const Word index = detail::take_digit(fraction, static_cast<Word>(columns_.size()));
            const Word height = detail::take_digit(fraction, Word{total_});
            if (SEEDMASON_UNLIKELY(fraction < surplus_)) {
                continue;
            }
            // A mask, since a branch here would be mispredicted on most tables.
            const column& drawn = columns_[detail::to_size(index)];
            const int own = -static_cast<int>(height < drawn.own_height);
            return (static_cast<int>(index) & own) | (drawn.alias & ~own);
        }
    }

    std::vector<column> columns_;
    std::uint32_t total_ = 0;
    std::uint64_t surplus_ = 0;
    bool narrow_ = true; // 32 bits serve a pick, with few redraws.
};

/// A loot table: items, each picked with a probability of exactly its weight over the total.
template <class T>
class weighted_table {
public:
    using lends_views = void;

    struct entry {
        T item{};
        int weight = 1;
    };

    /// Fails as `weighted_index::create` does.
    static result<weighted_table> create(std::vector<entry> entries) {
        std::vector<int> weights;
        weights.reserve(entries.size());
        for (const entry& each : entries) {
            weights.push_back(each.weight);
        }
        auto index = weighted_index::create(weights);
        if (!index) {
            return index.error();
        }
        return weighted_table{std::move(entries), std::move(*index)};
    }

    int size() const { return index_.size(); }

    template <class Rng>
    const T& pick(Rng&& source) const& {
        return entries_[detail::to_size(index_.pick(source))].item;
    }

    template <class Rng>
    T pick(Rng&& source) const&& {
        return pick(source);
    }

private:
    weighted_table(std::vector<entry> entries, weighted_index index)
        : entries_{std::move(entries)}, index_{std::move(index)} {}

    std::vector<entry> entries_;
    weighted_index index_;
};

} // namespace seedmason
