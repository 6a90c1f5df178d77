#include "fuzz.hpp"

#include <seedmason/board/floors.hpp>
#include <seedmason/render/cell_mask.hpp>

#include <algorithm>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const std::string symbols = data.ConsumeRandomLengthString(12);
    const std::string text = data.ConsumeRemainingBytesAsString();
    const auto count_of = [&](std::string_view wanted) {
        return std::count_if(text.begin(), text.end(),
                             [&](char c) { return wanted.find(c) != std::string::npos; });
    };
    const auto floor = symbols.empty() ? sm::parse_floor(text) : sm::parse_floor(text, symbols);
    if (!floor) {
        fuzz::require(floor.error().message.find("row") != std::string::npos, "an error says where");
        return 0;
    }
    fuzz::require(floor->count() > 0, "a floor has a cell");
    fuzz::require(*sm::parse_floor(to_text(*floor), "#") == *floor, "a floor's mask reads back");
    if (text.find("@ start") == std::string::npos &&
        symbols.find_first_not_of(".@$*/x") == std::string::npos) {
        fuzz::require(floor->count() == count_of(symbols.empty() ? ".@<>" : symbols),
                      "each floor symbol is one cell");
    }
    return 0;
}
