#pragma once

#include "../../core/numbers.hpp"
#include "../../core/point.hpp"

#include <vector>

namespace seedmason::detail {

/// A sector, and its neighbour to the right or above.
struct sector_link {
    std::size_t from;
    std::size_t to;
    std::size_t axis; ///< 0 for a link to the right, and 1 for one upwards.
    bool in_tree;
};

/// A coarse grid over a floor, numbered row by row. A floor that has one place in each sector, and a passage
/// along each link of the tree, is connected.
class sector_grid {
public:
    sector_grid(int columns, int rows) : columns_{columns}, rows_{rows} {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::size_t size() const { return to_size(columns_) * to_size(rows_); }

    /// Every pair of neighbours, of which a random spanning tree is marked by Kruskal's algorithm.
    template <class Rng>
    const std::vector<sector_link>& draw_tree(Rng& source) {
        list_links();
        source.shuffle(links_);
        for (sector_link& link : links_) {
            const std::size_t root = root_of(link.from);
            const std::size_t other = root_of(link.to);
            link.in_tree = root != other;
            parents_[root] = other;
        }
        return links_;
    }

private:
    void list_links() {
        links_.clear();
        links_.reserve(2 * size());
        parents_.resize(size());
        std::size_t sector = 0;
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < columns_; ++x, ++sector) {
                parents_[sector] = sector;
                if (x > 0) {
                    links_.push_back({sector - 1, sector, 0, false});
                }
                if (y > 0) {
                    links_.push_back({sector - to_size(columns_), sector, 1, false});
                }
            }
        }
    }

    std::size_t root_of(std::size_t sector) {
        while (parents_[sector] != sector) {
            sector = parents_[sector] = parents_[parents_[sector]];
        }
        return sector;
    }

    int columns_;
    int rows_;
    std::vector<sector_link> links_;
    std::vector<std::size_t> parents_;
};

} // namespace seedmason::detail
