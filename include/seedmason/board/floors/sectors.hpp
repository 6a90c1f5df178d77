#pragma once

#include "../../core/assert.hpp"
#include "../../core/numbers.hpp"

#include <numeric>
#include <vector>

namespace seedmason::detail {

/// A sector, and its neighbour to the right or above.
struct sector_link {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t axis = 0; ///< 0 for a link to the right, and 1 for one upwards.
    bool in_tree = false;
};

/// A coarse grid over a floor, numbered row by row. A floor that has one place in each sector, and a passage
/// along each link of the tree, is connected.
class sector_grid {
public:
    sector_grid(int columns, int rows)
        : columns_{columns}, rows_{rows}, parents_(to_size(columns) * to_size(rows)) {
        const std::size_t across = to_size(columns);
        links_.resize(2 * size() - across - to_size(rows));
        auto link = links_.begin();
        for (std::size_t row_start = 0; row_start < size(); row_start += across) {
            for (std::size_t sector = row_start + 1; sector < row_start + across; ++sector) {
                *link++ = {sector - 1, sector, 0};
            }
        }
        for (std::size_t sector = across; sector < size(); ++sector) {
            *link++ = {sector - across, sector, 1};
        }
        order_.resize(links_.size());
    }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::size_t size() const { return parents_.size(); }

    /// Every pair of neighbours.
    const std::vector<sector_link>& links() const { return links_; }

    /// Marks a random spanning tree, by Kruskal's algorithm.
    template <class Rng>
    void draw_tree(Rng& source) {
        SEEDMASON_ASSERT(!parents_.empty(), "generate: the generator has been moved from");
        std::iota(parents_.begin(), parents_.end(), 0U);
        std::iota(order_.begin(), order_.end(), 0U);
        source.shuffle(order_);
        for (const std::size_t link : order_) {
            const std::size_t root = root_of(links_[link].from);
            const std::size_t other = root_of(links_[link].to);
            links_[link].in_tree = root != other;
            parents_[root] = other;
        }
    }

private:
    std::size_t root_of(std::size_t sector) {
        while (parents_[sector] != sector) {
            sector = parents_[sector] = parents_[parents_[sector]];
        }
        return sector;
    }

    int columns_;
    int rows_;
    std::vector<std::size_t> parents_;
    std::vector<sector_link> links_;
    std::vector<std::size_t> order_;
};

} // namespace seedmason::detail
