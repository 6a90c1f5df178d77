#include "search_input.hpp"

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::cell_mask region = fuzz::search_region(data);
    const sm::search_options how = fuzz::search_settings(data);
    bool is_bad = fuzz::is_refused_input(region, how);
    std::vector<sm::tile_piece> pieces;
    while (data.remaining_bytes() > 0 && pieces.size() < 40) {
        pieces.push_back(
            {fuzz::search_shape(data), data.ConsumeBool() ? sm::unlimited : fuzz::number(data, 0, 3)});
        is_bad = is_bad || pieces.back().copies < 0;
    }

    const auto count = sm::count_tilings(region, pieces, how);
    fuzz::require(fuzz::is_refusal(count) == is_bad, "bad input, and only that, is refused");
    if (is_bad) {
        return 0;
    }
    const auto check = [&](const sm::tiling& tiles) {
        const std::string fault = search_checker::check_tiling(region, pieces, how.motion, tiles);
        fuzz::require(fault.empty(), fault);
        fuzz::require(count.value_or(1) > 0, "a tiling is counted");
    };
    for (const auto& one :
         {sm::find_tiling(region, pieces, how), sm::random_tiling(region, pieces, sm::rng{size}, how)}) {
        if (one) {
            check(*one);
        } else if (one.error().code == sm::errc::impossible) {
            fuzz::require(count.value_or(0) == 0, "what is impossible has no count");
        }
    }
    int visits = 0;
    const auto visited = sm::visit_tilings(
        region, pieces,
        [&](const sm::tiling& tiles) {
            check(tiles);
            return ++visits < 20;
        },
        how);
    fuzz::require(!visited || !count || *visited == std::min<std::uint64_t>(*count, 20),
                  "each tiling is visited");
    if (count && *count < 20'000 && region.count() <= 16) {
        fuzz::require(*count == search_checker::tiling_count(region, pieces, how.motion),
                      "the count agrees with brute force");
    }
    return 0;
}
