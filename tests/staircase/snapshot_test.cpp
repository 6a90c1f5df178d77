#include "../support/test.hpp"

#include "../support/saves.hpp"
#include "samples.hpp"

namespace {

namespace sm = seedmason;
using namespace staircase_samples;

sm::staircase_snapshot saved_on_row_230() {
    sm::staircase_options options = three_stages();
    options.stages[2].items[0].streak = {3, 5};
    sm::staircase stairs = *sm::staircase::create(options);
    climb(stairs, 7, 230);
    return stairs.snapshot();
}

/// Whether `restore` refuses a changed snapshot, even under a fresh checksum.
template <class Change>
bool restore_refuses(Change change, std::string_view words) {
    sm::staircase_snapshot saved = saved_on_row_230();
    change(saved);
    return support::fails_with(sm::staircase::restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot,
                               words);
}

} // namespace

TEST_CASE("a restored staircase goes on as the original does") {
    for (int seed = 0; seed < 200; ++seed) {
        sm::rng rng{seed};
        sm::staircase stairs = *sm::staircase::create(with_random_streaks(random_options(rng, 30, 100), rng));
        stairs.skip_to(rng.pick<std::int64_t>({0, 0, 0, 77, 1'000'000'000'000, sm::max_staircase_row}))
            .value();
        climb(stairs, 1, rng.pick({0, 1, 130, 400}));
        const std::string json = support::to_json(stairs.snapshot());
        auto restored = sm::staircase::restore(support::from_json<sm::staircase_snapshot>(json));
        REQUIRE(restored);
        REQUIRE(support::to_json(restored->snapshot()) == json);
        REQUIRE(climb(*restored, 2, 300) == climb(stairs, 2, 300));
    }
}

TEST_CASE("a staircase snapshot keeps the contract of all snapshots") {
    support::check_snapshot_contract(saved_on_row_230(), sm::staircase::restore);
    support::check_snapshot_contract(sm::staircase{}.snapshot(), sm::staircase::restore);
}

TEST_CASE("restore refuses a staircase whose fields disagree") {
    CHECK(restore_refuses([](auto& saved) { saved.columns = INT_MAX; }, "columns"));
    CHECK(restore_refuses([](auto& saved) { saved.columns = 2; }, "the 2nd stage: runs"));
    CHECK(restore_refuses([](auto& saved) { saved.stages.clear(); }, "stages is empty"));
    CHECK(restore_refuses([](auto& saved) { saved.stages.pop_back(); }, "cut short"));
    CHECK(restore_refuses([](auto& saved) { saved.item_names.pop_back(); }, "cut short"));
    CHECK(restore_refuses([](auto& saved) { saved.stages.resize(24); }, "belong to no stage"));
    CHECK(restore_refuses([](auto& saved) { saved.stages.assign(12, UINT32_MAX); }, "stage 0 is malformed"));
    CHECK(restore_refuses([](auto& saved) { saved.item_weights[0] = -1; }, "coin"));
    CHECK(restore_refuses([](auto& saved) { saved.item_streaks.pop_back(); }, "cut short"));
    CHECK(restore_refuses([](auto& saved) { saved.item_streaks[0] = -1; }, "belongs to no item"));
    CHECK(restore_refuses([](auto& saved) { saved.item_streaks[1] = 0; }, "streak is 0 to 5"));
    CHECK(restore_refuses([](auto& saved) { saved.key.pop_back(); }, "key"));
    CHECK(restore_refuses([](auto& saved) { saved.row_high = INT32_MAX; }, "row"));
}

TEST_CASE("a version 1 staircase still opens, and gives the same bricks") {
    auto stairs = sm::staircase::restore(
        support::from_json<sm::staircase_snapshot>(support::read_fixture("staircase_v1.json")));
    REQUIRE(stairs);
    CHECK(stairs->row() == 230);
    CHECK(stairs->options().columns == 9);
    CHECK(stairs->options().stages.at(2).turn_chance == 0.4);
    const auto next_bricks = [&] {
        std::string text;
        for (const sm::brick& brick : climb(*stairs, 0, 16)) {
            text += std::to_string(brick.column).append(stairs->item_name(brick)) + ' ';
        }
        return text;
    };
    CHECK(next_bricks() == "4 5 4gem 3 4 3 4gem 5 4 3 4 5trap 6 7 6 7trap ");
    stairs->skip_to(1'000'000'000'000).value();
    CHECK(next_bricks() == "2gem 1 0 1 0 1trap 0 1 2 3 2trap 1 2 3 4 5 ");
}

TEST_CASE("a new game on a version 1 staircase is as any new game") {
    sm::staircase stairs = *sm::staircase::restore(
        support::from_json<sm::staircase_snapshot>(support::read_fixture("staircase_v1.json")));
    stairs.restart();
    CHECK(stairs.snapshot().version == 2);
    CHECK(climb(stairs, 3, 400) == climb(three_stages(), 3, 400));
}

TEST_CASE("a version 2 staircase still opens, and gives the same bricks") {
    const std::string file = support::read_fixture("staircase_v2.json");
    sm::staircase stairs = *sm::staircase::restore(support::from_json<sm::staircase_snapshot>(file));
    CHECK(stairs.options().stages.at(2).items.at(0).streak == sm::range{3, 5});
    std::string text;
    for (const sm::brick& brick : climb(stairs, 0, 20)) {
        text += std::to_string(brick.column).append(stairs.item_name(brick)) + ' ';
    }
    CHECK(text == "4gem 5gem 4gem 3 4 3 4 5trap 4 3 4 5trap 6 7 6 7trap 6 7 8 7trap ");
}
