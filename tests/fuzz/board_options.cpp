#include "../board/checker.hpp"
#include "board_input.hpp"

#include <seedmason/render/board.hpp>

#include <limits>

namespace sm = seedmason;

namespace {

std::string any_name(fuzz::input& data) {
    return data.PickValueInArray({"", "a", "b", "c", "d", "torch", "water", "<&"});
}

sm::cell_mask any_mask(fuzz::input& data, int columns, int rows) {
    sm::cell_mask mask = sm::cell_mask::filled(columns, rows).value_or({});
    for (int gaps = data.ConsumeIntegralInRange(0, 8); gaps > 0 && mask.columns() > 0; --gaps) {
        mask.set({data.ConsumeIntegralInRange(0, columns - 1), data.ConsumeIntegralInRange(0, rows - 1)},
                 false);
    }
    return mask;
}

/// Each rule is seldom set, so that many sets of options are accepted.
void add_any_rules(fuzz::input& data, sm::object_kind& kind, const sm::board_options& options) {
    const auto seldom = [&] { return data.ConsumeIntegral<std::uint8_t>() >= 216; };
    kind.where = static_cast<sm::spot>(seldom() ? fuzz::number(data, 0, 8) : 0);
    kind.group = seldom() ? sm::range{fuzz::number(data, 1, 4), fuzz::number(data, 1, 12)} : kind.group;
    kind.approachable = seldom();
    kind.avoidable = seldom();
    kind.opened_by = seldom() ? any_name(data) : "";
    kind.guards_exit = seldom();
    for (std::vector<sm::kind_distance>* distances : {&kind.close_to, &kind.away_from}) {
        while (seldom()) {
            distances->push_back({any_name(data), fuzz::number(data, 1, 9)});
        }
    }
    if (seldom()) {
        kind.area = any_mask(data, options.columns, options.rows);
    }
    if (seldom()) {
        const int columns = data.ConsumeIntegralInRange(0, 4);
        kind.footprint = any_mask(data, columns, data.ConsumeIntegralInRange(1, 4));
    }
}

sm::object_kind any_kind(fuzz::input& data) {
    sm::object_kind kind{any_name(data)};
    kind.count = {fuzz::number(data, 0, 40), fuzz::number(data, 0, 200)};
    kind.blocks = data.ConsumeBool();
    kind.best_effort = data.ConsumeBool();
    kind.min_steps = fuzz::number(data, 0, 20);
    kind.spacing = fuzz::number(data, 0, 8);
    kind.variants = fuzz::number(data, 1, 3);
    for (int count = data.ConsumeIntegralInRange(0, 3); count > 0; --count) {
        kind.variant_weights.push_back(fuzz::number(data, 0, 9));
    }
    if (data.ConsumeBool()) {
        kind.density = data.PickValueInArray(
            {data.ConsumeIntegralInRange(-1, 101) / 100.0, 1e300, std::numeric_limits<double>::quiet_NaN()});
    }
    return kind;
}

sm::board_options any_options(fuzz::input& data) {
    sm::board_options options{
        fuzz::number(data, 1, 24), fuzz::number(data, 1, 24), fuzz::number(data, 0, 3), {}};
    options.moves = static_cast<sm::movement>(fuzz::number(data, 0, 2));
    options.start = data.ConsumeBool() ? std::optional{fuzz::any_cell(data, 24, 24)} : std::nullopt;
    options.exit = {static_cast<sm::exit_place>(fuzz::number(data, 0, 3)), fuzz::any_cell(data, 24, 24),
                    fuzz::number(data, 0, 40)};
    options.floor_variants = fuzz::number(data, 1, 8);
    options.wall_variants = fuzz::number(data, 1, 8);
    options.keep_clear = fuzz::any_cells(data, 24, 24);
    for (int count = data.ConsumeIntegralInRange(0, 5); count > 0; --count) {
        options.kinds.push_back(any_kind(data));
        add_any_rules(data, options.kinds.back(), options);
    }
    if (const int sort = data.ConsumeIntegralInRange(0, 5); sort > 3) {
        options.floor = fuzz::any_floor(data);
    } else if (sort == 3) {
        options.cave = sm::cave_options{options.columns, options.rows, fuzz::number(data, 4, 9)};
    } else if (sort == 2) {
        options.dungeon = sm::dungeon_options{options.columns, options.rows, {2, 5}, {2, 4}};
    }
    return options;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    sm::rng rng{data.ConsumeIntegral<std::uint8_t>()};
    const sm::board_options options = any_options(data);
    auto generator = sm::board_generator::create(options);
    if (!generator) {
        fuzz::require(generator.error().message.find("; ") != std::string::npos, "an error gives a way out");
        fuzz::require(!generator.error().option.empty(), "an error names its option");
        return 0;
    }
    sm::board board;
    for (int refill = 0; refill < 2; ++refill) {
        fuzz::require(generator->generate(rng, board).has_value(), "accepted options succeed on every seed");
        const std::string fault = board_checks::fault_of(options, board);
        fuzz::require(fault.empty(), fault + '\n' + to_text(board));
    }
    const auto restored = sm::board::restore(board.snapshot());
    fuzz::require(restored && *restored == board, "a board survives saving");
    return 0;
}
