#pragma once

#include "../core/int_indexed.hpp"
#include "../core/result.hpp"
#include "detail/bounded.hpp"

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
        // Nearer 2^32 than this, redraws cost more than a second word does.
        constexpr std::uint64_t most_for_one_word = std::uint64_t{1} << 27;
        const auto [digit, height] =
            std::uint64_t{total_} * columns_.size() <= most_for_one_word
                ? detail::draw_digits<std::uint32_t, std::uint32_t>(source, columns_.size(), total_)
                : detail::draw_digits<std::uint32_t, std::uint64_t>(source, columns_.size(), total_);
        const auto index = static_cast<int>(digit);
        // A mask, since a branch here would be mispredicted on most tables.
        const int own = -static_cast<int>(height < columns_[index].own_height);
        return (index & own) | (columns_[index].alias & ~own);
    }

private:
    struct column {
        std::uint32_t own_height;
        int alias;
    };

    /// Vose's method: each short column is topped up from a tall one.
    weighted_index(const std::vector<int>& weights, std::uint32_t total)
        : columns_(weights.size()), total_{total} {
        detail::int_indexed<std::uint64_t> heights(weights.size());
        std::vector<int> shorts;
        std::vector<int> talls;
        shorts.reserve(weights.size());
        talls.reserve(weights.size());
        const auto classify = [&](int index) { (heights[index] < total ? shorts : talls).push_back(index); };
        for (int index = 0; index < size(); ++index) {
            heights[index] = static_cast<std::uint64_t>(weights[detail::to_size(index)]) * weights.size();
            columns_[index] = {total, index};
            classify(index);
        }
        // Heights average exactly `total`, so a tall column remains while a short one does.
        while (!shorts.empty()) {
            const int receiver = shorts.back();
            const int donor = talls.back();
            shorts.pop_back();
            talls.pop_back();
            columns_[receiver] = {static_cast<std::uint32_t>(heights[receiver]), donor};
            heights[donor] -= total - heights[receiver];
            classify(donor);
        }
    }

    detail::int_indexed<column> columns_;
    std::uint32_t total_ = 0;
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
