#include "search_input.hpp"

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::cell_mask region = fuzz::search_region(data);
    const sm::search_options how = fuzz::search_settings(data);
    bool is_bad = fuzz::is_refused_input(region, how);
    std::vector<sm::pack_item> items;
    std::int64_t total = 0;
    while (data.remaining_bytes() > 0 && items.size() < 100) {
        items.push_back({fuzz::search_shape(data), fuzz::number(data, 0, 20), !data.ConsumeBool()});
        if (data.ConsumeIntegralInRange(0, 3) == 3) {
            const sm::cell_mask& allowed =
                items.back().allowed_cells.emplace(fuzz::allowed_cells(data, region));
            is_bad = is_bad || allowed.columns() != region.columns() || allowed.rows() != region.rows();
        }
        is_bad = is_bad || items.back().value < 0;
        total += items.back().value;
    }

    const auto all = sm::pack_all(region, items, how);
    const auto best = sm::pack_best(region, items, how);
    fuzz::require(fuzz::is_refusal(all) == is_bad && fuzz::is_refusal(best) == is_bad,
                  "bad input, and only that, is refused");
    if (is_bad) {
        return 0;
    }
    const std::string faults =
        search_checker::check_packing(region, items, how.motion, *best, false) +
        (all ? search_checker::check_packing(region, items, how.motion, *all, true) : "");
    fuzz::require(faults.empty(), faults);
    fuzz::require(!all || !best->optimal || best->value == total, "an optimal packing has all that fits");
    const bool is_impossible = !all && all.error().code == sm::errc::impossible;
    fuzz::require(!is_impossible || std::count(best->poses.begin(), best->poses.end(), std::nullopt) > 0,
                  "what is impossible is not done");
    if (region.count() <= 12) {
        const std::int64_t most = search_checker::best_value(region, items, how.motion);
        fuzz::require(!best->optimal || best->value == most, "optimal agrees with brute force");
    }
    if (region.count() <= 81) {
        fuzz::require(best->value >= search_checker::greedy_value(region, items, how.motion, size % 2 == 0),
                      "no worse than a greedy fill");
    }
    return 0;
}
