#include "../staircase/checker.hpp"
#include "../staircase/samples.hpp"
#include "fuzz.hpp"

#include <seedmason/staircase.hpp>

#include <limits>

namespace {

namespace sm = seedmason;

double any_chance(fuzz::input& data) {
    using limits = std::numeric_limits<double>;
    return data.ConsumeBool() ? data.ConsumeIntegral<std::uint8_t>() / 250.0
                              : data.PickValueInArray({0.0, 1.0, -0.5, 1e-5, 0x1p-32, 1e-300, 1 - 1e-12,
                                                       limits::quiet_NaN(), limits::infinity()});
}

/// Spread evenly over the number of bits, up to twice the limit.
std::int64_t any_row(fuzz::input& data) {
    const int shift = data.ConsumeIntegralInRange(0, 62);
    return data.ConsumeIntegralInRange<std::int64_t>(-1, INT64_MAX >> shift);
}

sm::staircase_options any_options(fuzz::input& data) {
    const int most = data.PickValueInArray({8, 100, sm::max_staircase_columns + 1});
    sm::staircase_options options{fuzz::number(data, 1, most), {}};
    for (int left = data.ConsumeIntegralInRange(0, 5); left > 0; --left) {
        sm::staircase_stage& stage = options.stages.emplace_back();
        stage.first_row = options.stages.size() == 1 ? fuzz::number(data, 0, 0) : any_row(data);
        const int rules = data.ConsumeIntegralInRange(0, 7);
        if ((rules & 1) != 0) {
            stage.runs = {fuzz::number(data, 0, most), fuzz::number(data, 0, most)};
        }
        if ((rules & 2) != 0) {
            stage.turn_chance = any_chance(data);
        }
        stage.fixed = (rules & 4) != 0;
        for (int items = data.ConsumeIntegralInRange(0, 3); items > 0; --items) {
            stage.items.push_back({data.ConsumeRandomLengthString(4), fuzz::number(data, 0, 9)});
            if (data.ConsumeBool()) {
                stage.items.back().streak = {fuzz::number(data, 0, 4), fuzz::number(data, 1, 300)};
            }
            stage.item_chance = any_chance(data);
            stage.item_gap = fuzz::number(data, 0, 9);
        }
    }
    return options;
}

/// The first stage's lap ends and the stages' starts are where the parts of a path join.
std::int64_t row_worth_a_look(fuzz::input& data, const sm::staircase_options& options) {
    const std::int64_t lap_end = sm::detail::lap_rows({options.stages[0], options.columns});
    const std::int64_t stage_start =
        options.stages[data.ConsumeIntegralInRange<std::size_t>(0, options.stages.size() - 1)].first_row;
    return data.PickValueInArray(
        {lap_end - 150, std::max<std::int64_t>(stage_start - 150, 0), any_row(data)});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const sm::staircase_options options = any_options(data);
    auto stairs = sm::staircase::create(options);
    if (!stairs) {
        fuzz::require(stairs.error().message.find(';') != std::string::npos, "an error gives a way out");
        fuzz::require(!stairs.error().option.empty(), "an error blames an option");
        return 0;
    }
    const auto seed = data.ConsumeIntegral<std::uint8_t>();
    const std::int64_t row = row_worth_a_look(data, options);
    const bool in_range = row >= 0 && row <= sm::max_staircase_row;
    fuzz::require(stairs->skip_to(row).has_value() == in_range,
                  "a skip works exactly when its row is in range");
    const std::vector<sm::brick> bricks = staircase_samples::climb(*stairs, seed, 400);
    const std::string fault = staircase_checker::first_fault(options, bricks);
    fuzz::require(fault.empty(), fault);

    const sm::brick& revisited = bricks[data.ConsumeIntegralInRange<std::size_t>(0, bricks.size() - 1)];
    if (stairs->skip_to(revisited.row)) {
        fuzz::require(stairs->next(sm::rng{seed}) == revisited, "a skip gives the brick that stepping gave");
    }
    return 0;
}
