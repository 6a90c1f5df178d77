#include "../board/checker.hpp"
#include "../board/levels.hpp"
#include "board_input.hpp"

#include <seedmason/render/board.hpp>

namespace sm = seedmason;

namespace {

void play(fuzz::input& data, sm::board& board) {
    for (int edits = data.ConsumeIntegralInRange(0, 12); edits > 0; --edits) {
        const sm::board before = board;
        const sm::point cell = fuzz::any_cell(data, 8, 8);
        const int sort = data.ConsumeIntegralInRange(0, 3);
        const sm::result<void> done = sort == 0   ? board.add(fuzz::number(data, 0, 3), cell)
                                      : sort == 1 ? board.move(cell, fuzz::any_cell(data, 8, 8))
                                      : sort == 2 ? board.remove(cell)
                                                  : board.dig(cell);
        fuzz::require(done || board == before, "an edit that fails changes nothing");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint16_t>()};
    const sm::board_options options = data.ConsumeBool()
                                          ? board_levels::random_options(rng, 8)
                                          : board_levels::random_designed_options(rng, {4, 8}, 3);
    const sm::board_snapshot saved =
        fuzz::tampered(data, sm::generate_board(options, rng).value_or({}).snapshot());
    if (auto board = sm::board::restore(saved)) {
        fuzz::require(saved.version < 2 || board->snapshot().checksum == saved.checksum,
                      "a restored board saves as it was read");
        std::string fault =
            saved.version < 2 && *board != sm::board{} ? board_checks::structure_fault(*board) : "";
        play(data, *board);
        fault += *board == sm::board{} ? "" : board_checks::consistency_fault(*board);
        fuzz::require(sm::board::restore(board->snapshot()).value_or({}) == *board, "play survives saving");
        fuzz::require(fault.empty(), fault + '\n' + to_text(*board));
        fuzz::require(to_svg(*board).find("</svg>") != std::string::npos, "a restored board can be drawn");
    }
    return 0;
}
