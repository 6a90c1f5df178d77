#include "../board/checker.hpp"
#include "../board/levels.hpp"
#include "fuzz.hpp"

#include <seedmason/render/board.hpp>

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};
    const sm::board original = sm::generate_board(board_levels::random_options(rng, 8), rng).value_or({});
    const sm::board_snapshot saved = fuzz::tampered(data, original.snapshot());
    if (const auto board = sm::board::restore(saved)) {
        fuzz::require(board->snapshot().checksum == saved.checksum, "a restored board saves as it was read");
        const std::string fault = *board == sm::board{} ? "" : board_checks::structure_fault(*board);
        fuzz::require(fault.empty(), fault + '\n' + to_text(*board));
        fuzz::require(to_svg(*board).find("</svg>") != std::string::npos, "a restored board can be drawn");
    }
    return 0;
}
