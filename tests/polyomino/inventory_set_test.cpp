#include "helpers.hpp"

#include "brute_force.hpp"

namespace {

/// A bag with a rod, and a stash with a gem. Each has two cells.
struct two_containers {
    sm::inventory_set set = [] {
        sm::inventory_set empty;
        empty.add("bag", *sm::cell_mask::filled(2, 1)).value();
        empty.add("stash", *sm::cell_mask::filled(1, 2)).value();
        return empty;
    }();
    sm::inventory& bag = set["bag"];
    sm::inventory& stash = set["stash"];
    sm::item_id rod = *bag.place(shape_of("##"), {}, 5);
    sm::item_id gem = *stash.place({}, {}, 6);
};

void check_random_transfers(int seeds) {
    int transfers = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory_set set;
        for (const char* name : {"bag", "shop", "stash"}) {
            REQUIRE(set.adopt(name,
                              zoned_bag(holed_region(rng.between(3, 6), 4, seed % 3, rng), 3, {1, 3}, rng)));
        }
        naive::set_model model{set};
        for (int round = 0; round < 100; ++round) {
            const auto changes = naive::some_set_edits(set, numbers_from(rng));
            const auto source = set.container_of(changes[0].edits[0].id);
            const std::uint32_t before = model.last_id;
            const auto placed = set.apply(changes);
            REQUIRE(placed.has_value() == model.apply(changes));
            REQUIRE(placed.value_or({}).size() == model.last_id - before);
            REQUIRE(model.difference_from(set).empty());
            transfers += placed && source && *source != changes[0].container ? 1 : 0;
            if (round % 10 == 0) {
                set = *sm::inventory_set::restore(set.snapshot());
            }
        }
    }
    CHECK(transfers > seeds * 3);
}

} // namespace

TEST_CASE("Random edits and transfers agree with a naive model, through saves") {
    check_random_transfers(30);
}

TEST_CASE("Many random edits and transfers agree with a naive model", "[.soak]") {
    check_random_transfers(3000);
}

TEST_CASE("An id from another container is not found") {
    two_containers game;
    const sm::inventory_set before = game.set;
    CHECK(fails_with(game.stash.remove(game.rod), sm::errc::not_found, "another container"));
    CHECK(fails_with(game.stash.move(game.rod, {{}, 1}), sm::errc::not_found));
    CHECK(fails_with(game.stash.apply({sm::edit::transfer(game.rod, {})}), sm::errc::not_found));
    CHECK(fails_with(game.set.apply({{"bag", {sm::edit::remove(game.gem)}}}), sm::errc::not_found));
    CHECK(game.set == before);
}

TEST_CASE("A transfer keeps an item's id, tag and lock, or changes nothing") {
    two_containers game;
    game.bag.set_locked(game.rod).value();
    const sm::inventory_set before = game.set;
    CHECK(
        fails_with(game.set.transfer(game.rod, "stash", {{}, 1}), sm::errc::does_not_fit, "taken by item 2"));
    CHECK(fails_with(game.set.transfer(game.rod, "shop", {}), sm::errc::not_found, "\"shop\""));
    CHECK(fails_with(game.set.transfer({3}, "bag", {}), sm::errc::not_found, "item 3"));
    CHECK(game.set == before);

    REQUIRE(game.set.apply(
        {{"stash", {sm::edit::transfer(game.rod, {{}, 1})}}, {"bag", {sm::edit::transfer(game.gem, {})}}}));
    CHECK(game.stash.item(game.rod) == sm::inventory_item{game.rod, shape_of("##"), {{}, 1}, 5, true});
    CHECK(sm::to_text(game.bag) == "B.\n");
    CHECK(game.set.container_of(game.gem) == "bag");
    CHECK(game.set != before);
}

TEST_CASE("After a transfer, only the new container's edits find the item") {
    two_containers game;
    const sm::inventory_set before = game.set;
    const sm::edit bring = sm::edit::transfer(game.gem, {});
    const sm::container_edits to_bag{"bag", {sm::edit::remove(game.rod), bring}};
    for (const sm::edit& stale : {sm::edit::move(game.gem, {{0, 1}}), sm::edit::remove(game.gem)}) {
        CHECK(fails_with(game.set.apply({to_bag, {"stash", {stale}}}), sm::errc::not_found, "item 2"));
        CHECK(fails_with(game.set.apply({{"bag", {stale}}, to_bag}), sm::errc::not_found, "item 2"));
        CHECK(game.set == before);
    }
    REQUIRE(game.set.apply({to_bag, {"bag", {sm::edit::move(game.gem, {{1, 0}})}}}));
    CHECK(sm::to_text(game.bag) == ".B\n");
    CHECK(game.stash.items().empty());
}

TEST_CASE("Zones judge an item that is dragged from another container by its tag") {
    two_containers game;
    REQUIRE(game.set.add("belt", *sm::cell_mask::filled(2, 2), {{*sm::cell_mask::filled(2, 1), {6}}}));
    sm::inventory_set copy = game.set;
    const sm::inventory_set moved = std::move(copy);
    for (const sm::inventory* belt : {&std::as_const(game.set)["belt"], &moved["belt"]}) {
        CHECK(belt->can_place({}, {}, game.gem));
        CHECK_FALSE(belt->can_place({}, {}, game.rod));
        CHECK(sm::drop_pose(*belt, {}, {{0, 5}}, game.gem) == sm::pose{{0, 0}});
        CHECK(sm::drop_pose(*belt, {}, {{0, 5}}, game.rod) == sm::pose{{0, 1}});
    }
    REQUIRE(game.set.erase("stash"));
    CHECK_FALSE(game.set["belt"].can_place({}, {}, game.gem));
}

TEST_CASE("Bad input for a container names its option") {
    two_containers game;
    sm::rng rng{1};
    CHECK(game.set.add("hall", *sm::cell_mask::filled(1025, 1)).error().option == "region");
    CHECK(sm::fill_randomly(game.stash, {{}}, rng, {1, static_cast<sm::motion>(3)}).error().option ==
          "motion");
}

TEST_CASE("No id comes again when a container is replaced, or the set is copied, moved or restored") {
    two_containers game;
    REQUIRE(game.set.erase("stash"));
    CHECK_FALSE(game.set.container_of(game.gem));
    REQUIRE(game.set.add("stash", *sm::cell_mask::filled(2, 2)));

    sm::inventory_set source = game.set;
    std::vector<sm::inventory_set> sets(1);
    sets[0] = game.set;
    sets.push_back(game.set);
    sets.push_back(std::move(source));
    sets.push_back(*sm::inventory_set::restore(game.set.snapshot()));
    for (sm::inventory_set& set : sets) {
        CHECK(set["stash"].place({}, {})->value == 3);
        CHECK(set["bag"].apply({sm::edit::remove(game.rod), sm::edit::place({}, {})})->front().value == 4);
    }
    CHECK(game.set["stash"].place({}, {})->value == 3);
}

TEST_CASE("References to containers outlive an undo, and a container cannot be replaced by assignment") {
    two_containers game;
    const sm::inventory_set before = game.set;
    REQUIRE(game.bag.remove(game.rod));
    REQUIRE(game.set.add("shop", *sm::cell_mask::filled(1, 1)));
    game.set = before;
    CHECK((game.set == before && &game.bag == &game.set["bag"] && game.bag.contains(game.rod)));

    CHECK_STOPS(game.bag = game.stash);
    CHECK(game.set == before);
    sm::inventory trial = game.stash;
    CHECK(trial.place({}, {{0, 1}})->value == 3);
    CHECK(game.set == before);
}

TEST_CASE("A set adopts inventories that were saved apart, and renumbers only what it must") {
    sm::inventory old_bag = bag_of(3, 1);
    sm::inventory old_stash = bag_of(3, 1);
    REQUIRE(old_bag.place({}, {}));
    REQUIRE(old_stash.apply({sm::edit::place({}, {}, 8), sm::edit::place({}, {{1, 0}})}));
    sm::inventory_set set;
    CHECK(set.adopt("bag", old_bag)->empty());
    CHECK(*set.adopt("stash", old_stash) == std::map<sm::item_id, sm::item_id>{{{1}, {3}}});
    CHECK(set["stash"].item({3}).tag == 8);
    CHECK(set["bag"].place({}, {{1, 0}})->value == 4);
    CHECK(sm::to_text(set["bag"]) + sm::to_text(set["stash"]) == "AD.\nCB.\n");
}

TEST_CASE("Adopting revives no id of a removed item") {
    two_containers game;
    const sm::inventory saved_stash = game.stash;
    REQUIRE(game.bag.remove(game.rod));
    REQUIRE(game.set.erase("stash"));
    sm::inventory chest = bag_of(1, 1);
    REQUIRE(*chest.place({}, {}) == game.rod);

    CHECK(*game.set.adopt("chest", chest) == std::map<sm::item_id, sm::item_id>{{game.rod, {3}}});
    CHECK(*game.set.adopt("stash", saved_stash) == std::map<sm::item_id, sm::item_id>{{game.gem, {4}}});
    CHECK(game.set["stash"].item({4}).tag == 6);
    CHECK_FALSE(game.set.container_of(game.rod));
    CHECK_FALSE(game.set.container_of(game.gem));
}

TEST_CASE("Moving from a container leaves its set whole") {
    two_containers game;
    const sm::inventory_set before = game.set;
    sm::inventory made = std::move(game.set["bag"]);
    sm::inventory assigned;
    assigned = std::move(game.set["stash"]);
    CHECK((made == before["bag"] && assigned == before["stash"]));
    REQUIRE(made.remove(game.rod));
    REQUIRE(assigned.place({}, {{0, 1}}));
    CHECK(game.set == before);
}

TEST_CASE("A set refuses bad names, and keeps to its limits") {
    two_containers game;
    const sm::cell_mask cell = *sm::cell_mask::filled(1, 1);
    CHECK(support::refuses_option(game.set.add("bag", cell), sm::errc::invalid_argument, "name", "in use"));
    CHECK(support::refuses_option(game.set.add("", cell), sm::errc::invalid_argument, "name", "empty"));
    CHECK(support::refuses_option(game.set.add("shop", {}), sm::errc::invalid_argument, "region"));
    CHECK(fails_with(game.set.erase("Bag"), sm::errc::not_found, "\"Bag\""));
    CHECK_STOPS(game.set["Bag"]);
    CHECK(game.set.names() == std::vector<std::string>{"bag", "stash"});

    REQUIRE(game.set.add("hoard", *sm::cell_mask::filled(400, 400)));
    REQUIRE(sm::fill_randomly(game.set["hoard"], {sm::polyomino{}}, sm::rng{1})->size() == 100'000);
    const sm::edit deposit = sm::edit::transfer(game.gem, *sm::first_free_pose(game.set["hoard"], {}));
    CHECK(fails_with(game.set.apply({{"hoard", {deposit}}}), sm::errc::too_large));
    CHECK(game.set.apply({{"hoard", {deposit}}, {"stash", {sm::edit::transfer({50}, {})}}}));

    for (int count = 3; count < 10'000; ++count) {
        game.set.add(std::to_string(count), cell).value();
    }
    CHECK(fails_with(game.set.add("one more", cell), sm::errc::too_large, "10000"));
}

TEST_CASE("plan_transfer moves as few items as brute force") {
    std::map<int, int> trials;
    for (int seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory_set set;
        REQUIRE(set.adopt("bag", zoned_bag(holed_region(5, 4, 1, rng), 4, {2, 4}, rng)));
        REQUIRE(set.add("shop", *sm::cell_mask::filled(4, 4)));
        const sm::polyomino shape = *sm::random_polyomino(4, rng);
        const sm::pose lying{{}, seed % 4, seed % 5 == 0};
        const sm::item_id id = *set["shop"].place(shape, lying, 1);
        const sm::motion allowed = rng.pick(every_motion);
        const int fewest =
            naive::fewest_moves(naive::bag_model{set["bag"]}, shape.oriented(lying), 1, allowed);
        ++trials[fewest];

        const auto plan = sm::plan_transfer(set, id, "bag", {std::nullopt, allowed});
        if (fewest < 0) {
            REQUIRE(fails_with(plan, sm::errc::impossible));
            continue;
        }
        REQUIRE((plan->optimal && static_cast<int>(plan->edits.size()) == fewest + 1));
        REQUIRE(set.apply({{"bag", plan->edits}}));
        REQUIRE(naive::images_of(naive::cells_of(shape, set["bag"].item(id).pose), allowed) ==
                naive::images_of(naive::cells_of(shape, lying), allowed));
        REQUIRE(*sm::plan_transfer(set, id, "bag") == sm::insert_plan{{}, true});
        REQUIRE(fails_with(sm::plan_transfer(set, id, "stash"), sm::errc::not_found, "\"stash\""));
        REQUIRE(fails_with(sm::plan_transfer(set, {99}, "bag"), sm::errc::not_found, "item 99"));
    }
    CHECK((trials[-1] > 10 && trials[0] > 10 && trials[1] > 10));
}
