#pragma once

// A section is one or more stages in a row that draw alike. The path and the items each have their own
// sections, so a stage that changes only the items leaves the path as it was, and the other way round.

#include "../../core/numbers.hpp"
#include "../options.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedmason::detail {

/// Where the last stage ends. No climb gets there.
inline constexpr std::int64_t endless_row = INT64_MAX;

inline std::int64_t end_of_stage(const staircase_options& options, int stage) {
    return stage + 1 < size_of(options.stages) ? options.stages[to_size(stage) + 1].first_row : endless_row;
}

/// The stage or section that `row` lies in.
template <class Section>
const Section& section_of(const std::vector<Section>& sections, std::int64_t row) {
    const auto starts_by_row = [row](const Section& section) { return section.first_row <= row; };
    return *(std::partition_point(sections.begin(), sections.end(), starts_by_row) - 1);
}

} // namespace seedmason::detail
