#include "../support/engines.hpp"
#include "bench.hpp"

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

#include <random>
#include <vector>

namespace {

namespace sm = seedmason;

constexpr int batch = 1000;

struct plain_brick {
    int column;
    std::int64_t row;
};

/// The classic recipe redraws until it gets a legal turning column. A better one draws among the legal ones.
enum class port { recipe, without_redraws };

template <port Kind>
class plain_staircase {
public:
    explicit plain_staircase(int columns) : columns_{columns} {}

    plain_brick next() {
        if (column_ == turning_column_) {
            direction_ = -direction_;
            turning_column_ =
                direction_ > 0 ? column_in(column_ + 2, columns_ - 1) : column_in(0, column_ - 2);
        }
        const plain_brick made{column_, row_++};
        column_ += direction_;
        return made;
    }

private:
    int column_in(int low, int high) {
        if constexpr (Kind == port::without_redraws) {
            return std::uniform_int_distribution<int>{low, high}(engine_);
        }
        for (;;) {
            const int column = std::uniform_int_distribution<int>{0, columns_ - 1}(engine_);
            if (column >= low && column <= high) {
                return column;
            }
        }
    }

    pcg32 engine_{1, 2};
    int columns_;
    int column_ = 0;
    int turning_column_ = 0;
    int direction_ = -1;
    std::int64_t row_ = 0;
};

/// Uses each brick's column and row, as it comes.
template <class Next>
bench::work one_by_one(Next next) {
    return {[next]() mutable {
                std::int64_t sum = 0;
                for (int count = 0; count < batch; ++count) {
                    const auto brick = next();
                    sum += brick.column ^ brick.row;
                }
                return sum;
            },
            batch};
}

template <class Rng = sm::rng>
bench::work our_next(const sm::staircase_options& options) {
    return one_by_one(
        [stairs = *sm::staircase::create(options), rng = Rng{1}]() mutable { return stairs.next(rng); });
}

bench::work our_fill(const sm::staircase_options& options) {
    return {[stairs = *sm::staircase::create(options), rng = sm::rng{1},
             bricks = std::vector<sm::brick>(batch)]() mutable { stairs.fill(rng, bricks); },
            batch};
}

template <port Kind>
bench::work plain_next(int columns) {
    return one_by_one([stairs = plain_staircase<Kind>{columns}]() mutable { return stairs.next(); });
}

template <port Kind>
bench::work plain_fill(int columns) {
    return {[stairs = plain_staircase<Kind>{columns}, bricks = std::vector<plain_brick>(batch)]() mutable {
                for (plain_brick& brick : bricks) {
                    brick = stairs.next();
                }
            },
            batch};
}

sm::staircase_options with_columns(int columns) {
    sm::staircase_options options;
    options.columns = columns;
    return options;
}

/// Stages of 100 rows, with items, whose runs alternate.
sm::staircase_options with_stages(int count) {
    sm::staircase_options options{8, {}};
    for (int index = 0; index < count; ++index) {
        sm::staircase_stage& stage = options.stages.emplace_back();
        stage.first_row = std::int64_t{100} * index;
        stage.runs = {1, 3 + index % 4};
        stage.items = {{"coin", 9}, {"trap", 1}};
    }
    return options;
}

sm::staircase_options by_chance(int columns, double chance) {
    sm::staircase_options options = with_columns(columns);
    options.stages[0].turn_chance = chance;
    return options;
}

void time_bricks() {
    bench::compare("next", our_next({}), "plain port", plain_next<port::recipe>(6), 1.5);
    bench::compare("next", our_next({}), "port without redraws", plain_next<port::without_redraws>(6));
    bench::compare("fill", our_fill({}), "plain port", plain_fill<port::recipe>(6));
    bench::compare("fill", our_fill({}), "port without redraws", plain_fill<port::without_redraws>(6));
    for (const int columns : {11, 1000}) {
        bench::compare("next, " + std::to_string(columns) + " columns", our_next(with_columns(columns)),
                       "plain port", plain_next<port::recipe>(columns));
    }
    sm::staircase_options short_runs = with_columns(sm::max_staircase_columns);
    short_runs.stages[0].runs = {1, 3};
    bench::time("next, short runs in 1,000,000 columns", our_next(short_runs));
    bench::time("next, turning by chance", our_next(by_chance(9, 0.3)));
    bench::time("next, with items", our_next(with_stages(3)));
    sm::staircase_options streaks = with_stages(1);
    streaks.stages[0].items[0].streak = {3, 5};
    bench::time("next, with streaks", our_next(streaks));
    bench::time("next on a custom engine", our_next<sm::basic_rng<support::xorshift64>>({}));
}

sm::brick far_brick(sm::staircase stairs, std::uint64_t seed) {
    sm::rng rng{seed};
    stairs.skip_to(1'000'000'000'000 + rng.below(1'000'000'000'000)).value();
    return stairs.next(rng);
}

void time_skips() {
    const auto time_skip = [](const std::string& name, const sm::staircase_options& options) {
        bench::time("skip past row 10^12, " + name,
                    [stairs = *sm::staircase::create(options), seed = std::uint64_t{0}]() mutable {
                        return far_brick(stairs, ++seed);
                    });
    };
    time_skip("6 columns", {});
    time_skip("1,000,000 columns", with_columns(sm::max_staircase_columns));
    time_skip("3 stages with items", with_stages(3));
    time_skip("a turn chance of 0.00001", by_chance(sm::max_staircase_columns, 0.00001));
    bench::growth("skip past every stage", 10, [](int stages) {
        return [stairs = *sm::staircase::create(with_stages(stages)), seed = std::uint64_t{0}]() mutable {
            benchmark::DoNotOptimize(far_brick(stairs, ++seed));
        };
    });
    bench::tail("skip past row 10^12", 1000, [stairs = sm::staircase{}](std::uint64_t seed) {
        benchmark::DoNotOptimize(far_brick(stairs, seed));
    });
}

void time_the_rest() {
    const sm::staircase_options options = with_stages(3);
    const sm::staircase fresh = *sm::staircase::create(options);
    sm::staircase stairs = fresh;
    std::vector<sm::brick> screen(40);
    stairs.fill(sm::rng{1}, screen);
    const sm::staircase_snapshot saved = stairs.snapshot();
    bench::time("create", [] { return sm::staircase::create({}); });
    bench::time("create, 3 stages with items", [&] { return sm::staircase::create(options); });
    bench::time("look_ahead, 40 bricks", [&] { stairs.look_ahead(sm::rng{1}, screen); });
    bench::time("snapshot", [&] { return stairs.snapshot(); });
    bench::time("restore", [&] { return sm::staircase::restore(saved); });
    bench::time("to_text, 40 bricks", [&] { return sm::to_text(stairs, screen); });
    bench::time("to_svg, 40 bricks", [&] { return sm::to_svg(stairs, screen); });
    bench::growth("fill", batch, [](int count) {
        return
            [climb = sm::staircase{}, bricks = std::vector<sm::brick>(sm::detail::to_size(count))]() mutable {
                climb.fill(sm::rng{1}, bricks);
            };
    });
    bench::growth("create, by stages", 10, [](int stages) {
        return [staged = with_stages(stages)] { benchmark::DoNotOptimize(sm::staircase::create(staged)); };
    });
    std::vector<sm::brick> bricks(batch);
    bench::tail("the first 1,000 bricks", 20'000, [&](std::uint64_t seed) {
        stairs = fresh;
        stairs.fill(sm::rng{seed}, bricks);
    });
}

const bench::suite registered{"staircase", [] {
                                  time_bricks();
                                  time_skips();
                                  time_the_rest();
                              }};

} // namespace
