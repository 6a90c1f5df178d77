#pragma once

#include "../shape.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// In the order of `tetromino_letters`, as the next is in that of `pentomino_letters`.
inline constexpr std::array<std::string_view, 7> tetromino_drawings{"####",    "#../###", "..#/###", "##/##",
                                                                    ".##/##.", ".#./###", "##./.##"};

inline constexpr std::array<std::string_view, 12> pentomino_drawings{
    ".##/##./.#.", "#/#/#/#/#",   "#./#./#./##", ".#/.#/##/#.", "##/##/#.",    "###/.#./.#.",
    "#.#/###",     "#../#../###", "#../##./.##", ".#./###/.#.", ".#/##/.#/.#", "##./.#./.##"};

inline result<polyomino> lettered_shape(char letter, std::string_view letters,
                                        span<const std::string_view> drawings) {
    const std::size_t at =
        letters.find(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (at == std::string_view::npos) {
        return fail(errc::not_found, "no shape has the letter '", letter, "'; use one of ", letters);
    }
    return polyomino::parse(drawings[at]);
}

inline std::vector<polyomino> drawn_shapes(span<const std::string_view> drawings) {
    std::vector<polyomino> shapes;
    for (const std::string_view drawing : drawings) {
        shapes.push_back(*polyomino::parse(drawing));
    }
    return shapes;
}

} // namespace seedmason::detail
