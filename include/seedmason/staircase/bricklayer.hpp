#pragma once

#include "../core/span.hpp"
#include "brick.hpp"
#include "items.hpp"
#include "path.hpp"
#include "plan.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The bricks that one plan and one key decide, from any row. Rows in rising order are the quickest.
class bricklayer {
public:
    /// `plan` must outlive the bricklayer.
    bricklayer(const staircase_plan& plan, std::uint64_t key)
        : key_{key}, path_{plan.path, key}, items_{plan.items, key} {}

    std::uint64_t key() const { return key_; }

    /// Writes the bricks from `first_row` up to the front of `out`. Returns how many: at least one, and at
    /// most a flight.
    std::size_t lay_flight(std::int64_t first_row, span<brick> out) {
        items_.seek(first_row);
        const auto wanted = static_cast<std::int64_t>(lesser(out.size(), staircase_flight::most_rows));
        const std::int64_t end_row = lesser(first_row + wanted, items_.stretch_end());
        const span<brick> flight{out.data(), to_size(end_row - first_row)};
        shape_.first.stage = items_.stage();
        path_.trace(first_row, end_row, shape_);
        lay_bare_bricks(flight);
        while (items_.next_row() < end_row) {
            brick& holder = flight[items_.next_row() - first_row];
            holder.item = items_.take();
        }
        return flight.size();
    }

private:
    void lay_bare_bricks(span<brick> bricks) const {
        brick step = shape_.first;
        const std::int8_t* turn = shape_.turns.data();
        for (brick& out : bricks) {
            step.direction ^= *turn++;
            out = step;
            step.column += step.direction;
            ++step.row;
        }
    }

    std::uint64_t key_;
    staircase_path path_;
    staircase_items items_;
    staircase_flight shape_;
};

} // namespace seedmason::detail
