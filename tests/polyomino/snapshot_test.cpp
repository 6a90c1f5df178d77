#include "helpers.hpp"

#include "../support/saves.hpp"

namespace {

/// Has a hole, a removed item, a mirrored one and a locked one.
sm::inventory used_bag() {
    sm::inventory bag = bag_of("####./#####/#####");
    const sm::item_id sold = *bag.place({}, {});
    bag.place(shape_of("#./#./##"), {{1, 0}, 1, true}, UINT32_MAX).value();
    bag.set_locked(*bag.place(shape_of("##"), {{0, 2}}, 7)).value();
    bag.remove(*bag.place({}, {{4, 0}})).value();
    bag.remove(sold).value();
    return bag;
}

} // namespace

TEST_CASE("An inventory's snapshot survives JSON, and damage is refused") {
    support::check_snapshot_contract(used_bag().snapshot(), sm::inventory::restore);
}

TEST_CASE("A version 1 inventory still opens") {
    auto bag = sm::inventory::restore(
        support::from_json<sm::inventory_snapshot>(support::read_fixture("inventory_v1.json")));
    CHECK(*bag == used_bag());
    CHECK(sm::to_text(*bag) == "CC.. \n.B...\n.BBB.\n");
    CHECK(bag->place({}, {})->value == 5);
}

TEST_CASE("A restored inventory goes on exactly as the original") {
    for (int seed = 0; seed < 20; ++seed) {
        sm::rng rng{seed};
        sm::inventory original =
            cluttered_bag(holed_region(seed % 2 == 0 ? 7 : 67, 6, 4, rng), 8, {1, 9}, rng);
        sm::inventory restored = original;
        for (int round = 0; round < 100; ++round) {
            restored = *sm::inventory::restore(restored.snapshot());
            const auto edits =
                naive::some_edits(original, [&](int low, int high) { return rng.between(low, high); });
            REQUIRE(original.apply(edits).value_or({}) == restored.apply(edits).value_or({}));
            REQUIRE(original.snapshot().checksum == restored.snapshot().checksum);
        }
        REQUIRE(naive::bag_model{original}.difference_from(restored).empty());
    }
}

TEST_CASE("An inconsistent inventory is refused, even with a good checksum") {
    using snapshot = sm::inventory_snapshot;
    const std::vector<void (*)(snapshot&)> faults{
        [](snapshot& saved) { saved.columns = INT_MAX; },
        [](snapshot& saved) { saved.rows = -3; },
        [](snapshot& saved) { saved.usable[0] = 0; },
        [](snapshot& saved) { saved.usable[0] = 0xff; },
        [](snapshot& saved) { saved.last_id = 2; },
        [](snapshot& saved) { saved.ids[0] = saved.ids[1]; },
        [](snapshot& saved) { saved.ids[0] = 0; },
        [](snapshot& saved) { saved.tags.pop_back(); },
        [](snapshot& saved) { saved.xs[0] = INT_MAX; },
        [](snapshot& saved) { saved.ys[0] = 1; },
        [](snapshot& saved) { saved.turns[0] = 4; },
        [](snapshot& saved) { saved.mirrored[0] = 2; },
        [](snapshot& saved) { saved.locked[0] = -1; },
        [](snapshot& saved) { saved.heights[1] = 32; },
        [](snapshot& saved) { saved.heights[0] = 0; },
        [](snapshot& saved) { saved.shape_rows[0] = 0; },
        [](snapshot& saved) { saved.shape_rows[0] = 0b101; },
        [](snapshot& saved) { saved.shape_rows[0] = 0b110; },
        [](snapshot& saved) { saved.shape_rows.push_back(1); },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        INFO("fault " << index);
        snapshot saved = used_bag().snapshot();
        faults[index](saved);
        CHECK(fails_with(sm::inventory::restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot));
    }
}

TEST_CASE("Ids run out before they repeat") {
    sm::inventory_snapshot saved = bag_of(2, 2).snapshot();
    saved.last_id = UINT32_MAX - 1;
    sm::inventory bag = *sm::inventory::restore(sm::detail::sealed(saved));
    CHECK(
        fails_with(bag.apply({sm::edit::place({}, {}), sm::edit::place({}, {{1, 1}})}), sm::errc::overflow));
    CHECK(bag.place({}, {})->value == UINT32_MAX);
    CHECK(fails_with(bag.place({}, {{1, 1}}), sm::errc::overflow));
}
