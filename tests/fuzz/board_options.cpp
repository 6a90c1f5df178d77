#include "../board/checker.hpp"
#include "board_input.hpp"

#include <seedmason/render/board.hpp>

#include <limits>

namespace sm = seedmason;

namespace {

sm::object_kind any_kind(fuzz::input& data) {
    sm::object_kind kind{data.ConsumeRandomLengthString(4)};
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
    options.moves = static_cast<sm::movement>(fuzz::number(data, 0, 1));
    options.start = data.ConsumeBool() ? std::optional{fuzz::any_cell(data, 24, 24)} : std::nullopt;
    options.exit = {static_cast<sm::exit_place>(fuzz::number(data, 0, 3)), fuzz::any_cell(data, 24, 24),
                    fuzz::number(data, 0, 40)};
    options.floor_variants = fuzz::number(data, 1, 8);
    options.wall_variants = fuzz::number(data, 1, 8);
    options.keep_clear = fuzz::any_cells(data, 24, 24);
    for (int count = data.ConsumeIntegralInRange(0, 5); count > 0; --count) {
        options.kinds.push_back(any_kind(data));
    }
    if (data.ConsumeBool()) {
        options.floor = fuzz::any_floor(data);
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
