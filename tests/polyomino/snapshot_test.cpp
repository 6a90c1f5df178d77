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

sm::inventory used_bag_with_zones() {
    sm::inventory bag = used_bag();
    bag.set_zones({{*sm::cell_mask::parse("###"), {9, 7}, {0, 2}},
                   {*sm::cell_mask::parse("#./##"), {UINT32_MAX}, {3, 0}}})
        .value();
    return bag;
}

sm::inventory_set used_set() {
    sm::inventory_set set;
    set.adopt("bag", used_bag_with_zones()).value();
    set.add("stash", *sm::cell_mask::filled(3, 2)).value();
    set["stash"].place({}, {{2, 1}}, 3).value();
    set.transfer({3}, "stash", {}).value();
    return set;
}

} // namespace

TEST_CASE("An inventory's snapshot survives JSON, and damage is refused") {
    support::check_snapshot_contract(used_bag_with_zones().snapshot(), sm::inventory::restore);
    support::check_snapshot_contract(used_set().snapshot(), sm::inventory_set::restore);
}

TEST_CASE("A version 1 inventory still opens") {
    auto bag = sm::inventory::restore(
        support::from_json<sm::inventory_snapshot>(support::read_fixture("inventory_v1.json")));
    CHECK(*bag == used_bag());
    CHECK(sm::to_text(*bag) == "CC.. \n.B...\n.BBB.\n");
    CHECK(bag->place({}, {})->value == 5);
}

TEST_CASE("A version 2 inventory and a version 1 set still open") {
    CHECK(*sm::inventory::restore(support::from_json<sm::inventory_snapshot>(
              support::read_fixture("inventory_v2.json"))) == used_bag_with_zones());
    auto set = sm::inventory_set::restore(
        support::from_json<sm::inventory_set_snapshot>(support::read_fixture("inventory_set_v1.json")));
    CHECK(*set == used_set());
    CHECK(sm::to_text((*set)["bag"]) == ":::. \n.B.:.\n.BBB:\n");
    CHECK(sm::to_text((*set)["stash"]) == "..E\nCC.\n");
    CHECK((*set)["bag"].place({}, {})->value == 6);
}

TEST_CASE("An inconsistent set is refused, even with a good checksum") {
    using snapshot = sm::inventory_set_snapshot;
    const std::vector<void (*)(snapshot&)> faults{
        [](snapshot& saved) { saved.last_id = 4; },
        [](snapshot& saved) { saved.names[1] = "bag"; },
        [](snapshot& saved) { saved.names[0] = ""; },
        [](snapshot& saved) { saved.names.pop_back(); },
        [](snapshot& saved) { saved.names.emplace_back("shop"); },
        [](snapshot& saved) { saved.containers.pop_back(); },
        [](snapshot& saved) { saved.containers[3] = UINT32_MAX; },
        [](snapshot& saved) { // Every item twice.
            const std::vector<std::uint32_t> once = saved.containers;
            saved.containers.insert(saved.containers.end(), once.begin(), once.end());
            saved.names = {"a", "b", "c", "d"};
        },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        INFO("fault " << index);
        snapshot saved = used_set().snapshot();
        faults[index](saved);
        CHECK(fails_with(sm::inventory_set::restore(sm::detail::sealed(saved)), sm::errc::invalid_snapshot));
    }
}

TEST_CASE("A restored inventory goes on exactly as the original") {
    for (int seed = 0; seed < 20; ++seed) {
        sm::rng rng{seed};
        sm::inventory original = zoned_bag(holed_region(seed % 2 == 0 ? 7 : 67, 6, 4, rng), 8, {1, 9}, rng);
        sm::inventory restored = original;
        for (int round = 0; round < 100; ++round) {
            restored = *sm::inventory::restore(restored.snapshot());
            const auto edits = naive::some_edits(original, numbers_from(rng));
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
        [](snapshot& saved) { saved.tags[0] = 8; },
        [](snapshot& saved) { saved.zones[0] = UINT32_MAX; },
        [](snapshot& saved) { saved.zones[1] = INT_MAX; },
        [](snapshot& saved) { saved.zones[3] = 4000; },
        [](snapshot& saved) { saved.zones.pop_back(); },
        [](snapshot& saved) { saved.zones.push_back(0); },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        INFO("fault " << index);
        snapshot saved = used_bag_with_zones().snapshot();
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

    sm::inventory_set set;
    REQUIRE(set.adopt("first", bag));
    CHECK(fails_with(set.adopt("second", bag), sm::errc::overflow));
    CHECK(set.names().size() == 1);
}
