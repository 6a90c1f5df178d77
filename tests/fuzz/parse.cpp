#include "fuzz.hpp"

#include <seedmason/core/cell_mask.hpp>
#include <seedmason/render/cell_mask.hpp>

#include <algorithm>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string_view text{reinterpret_cast<const char*>(bytes), size};
    const auto mask = seedmason::cell_mask::parse(text);
    if (!mask) {
        fuzz::require(mask.error().message.find("row") != std::string::npos, "an error says where");
        return 0;
    }
    const auto filled = std::count_if(text.begin(), text.end(),
                                      [](char c) { return c == '#' || c == 'X' || c == 'x' || c == '1'; });
    fuzz::require(mask->count() == filled, "each filled mark is one cell");
    fuzz::require(*seedmason::cell_mask::parse(to_text(*mask)) == *mask, "a mask's text reads back");
    return 0;
}
