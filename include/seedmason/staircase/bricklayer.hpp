#pragma once

#include "flight.hpp"
#include "items.hpp"
#include "path.hpp"
#include "plan.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The flights that one plan and one key decide, from any row. Rows in rising order are the quickest.
class bricklayer {
public:
    /// `plan` must outlive the bricklayer.
    bricklayer(const staircase_plan& plan, std::uint64_t key)
        : key_{key}, path_{plan.path, key}, items_{plan.items, key} {}

    std::uint64_t key() const { return key_; }

    /// Overwrites `flight` with at least one row, from `first_row` up.
    void lay_flight(std::int64_t first_row, staircase_flight& flight) {
        items_.seek(first_row);
        flight.end_row = lesser((first_row | (staircase_flight::most_rows - 1)) + 1, items_.stretch_end());
        path_.trace(first_row, flight);
        flight.stage = items_.stage();
        flight.items.fill(no_item);
        while (items_.next_row() < flight.end_row) {
            const std::size_t place = staircase_flight::place_of(items_.next_row());
            flight.items[place] = items_.take();
        }
    }

private:
    std::uint64_t key_;
    staircase_path path_;
    staircase_items items_;
};

} // namespace seedmason::detail
