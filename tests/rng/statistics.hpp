#pragma once

#include <cmath>
#include <map>
#include <vector>

namespace statistics {

/// Whether `counts` fit `weights`, by a chi-squared test that a fair source fails about once in a million.
inline bool fits(const std::vector<int>& counts, const std::vector<double>& weights) {
    double draws = 0;
    double total = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        draws += counts[i];
        total += weights[i];
    }
    double chi_squared = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double expected = draws * weights[i] / total;
        chi_squared += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    const auto freedom = static_cast<double>(counts.size() - 1);
    return chi_squared < freedom + 5 * std::sqrt(2 * freedom) + 16;
}

/// Whether `draw()` gives exactly `outcomes` different values, equally often.
template <class Draw>
bool is_uniform(int outcomes, Draw draw) {
    std::map<decltype(draw()), int> seen;
    for (int i = 0; i < 2000 + outcomes * 40; ++i) {
        ++seen[draw()];
    }
    std::vector<int> counts;
    counts.reserve(seen.size());
    for (const auto& entry : seen) {
        counts.push_back(entry.second);
    }
    return static_cast<int>(counts.size()) == outcomes && fits(counts, std::vector<double>(counts.size(), 1));
}

} // namespace statistics
