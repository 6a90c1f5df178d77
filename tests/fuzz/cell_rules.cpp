#include "../board/checker.hpp"
#include "board_input.hpp"

namespace sm = seedmason;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::cell_mask mask = fuzz::any_floor(data);
    const auto cells = [&] { return fuzz::any_cells(data, mask.columns(), mask.rows()); };
    const sm::cell_rules rules{cells(), fuzz::number(data, 0, 40),
                               cells(), fuzz::number(data, 0, 20),
                               cells(), static_cast<sm::movement>(fuzz::number(data, 0, 1))};
    const auto cell = sm::random_cell(mask, rules, sm::rng{size});
    if (!cell && cell.error().code == sm::errc::invalid_argument) {
        return 0;
    }
    const board_checks::walk reach{mask, rules.away_from, rules.moves};
    const auto qualifies = [&](sm::point any) { return board_checks::meets(rules, mask, reach, any); };
    fuzz::require(cell ? qualifies(*cell) : board_checks::count_where(mask, qualifies) == 0,
                  "a cell that meets the rules is picked, if there is one");
    if (cell && !rules.away_from.empty()) {
        const auto field = sm::measure_distances(mask, rules.away_from, rules.moves);
        std::vector<sm::point> path;
        fuzz::require(field->path_from(*cell, path) &&
                          static_cast<int>(path.size()) == reach.steps(*cell) + 1,
                      "the path back is a shortest one");
    }
    return 0;
}
