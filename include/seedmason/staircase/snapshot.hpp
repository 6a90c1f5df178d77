#pragma once

#include "../core/snapshot.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace seedmason {

/// A saved `staircase`: its options, its key and its row. Those decide every brick.
///
/// The version also says how items cross from stage to stage, so a version 1 staircase saves as version 1.
struct staircase_snapshot {
    std::uint32_t version = 2;
    std::int32_t columns = 0;
    std::vector<std::uint32_t> stages;   ///< Twelve words for each stage.
    std::vector<std::string> item_names; ///< The items of every stage, in order.
    std::vector<std::int32_t> item_weights;
    std::vector<std::uint32_t> key; ///< Its high and low half, or empty before the first brick.
    std::uint32_t row_high = 0;
    std::uint32_t row_low = 0;
    std::uint32_t checksum = 0;
    std::vector<std::int32_t> item_streaks{}; ///< The index, low and high of each item that is not single.

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("columns", self.columns);
        visit("stages", self.stages);
        visit("item_names", self.item_names);
        visit("item_weights", self.item_weights);
        visit("key", self.key);
        visit("row_high", self.row_high);
        visit("row_low", self.row_low);
        if (self.version >= 2) {
            visit("item_streaks", self.item_streaks);
        }
        visit("checksum", self.checksum);
    }
};

} // namespace seedmason
