#include "helpers.hpp"

namespace {

void check_random_edits(int seeds) {
    int accepted = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        const sm::point size =
            seed % 10 == 0 ? sm::point{70, 3} : sm::point{rng.between(1, 8), rng.between(1, 8)};
        sm::inventory bag = *sm::inventory::create(holed_region(size.x, size.y, seed % 4, rng));
        if (seed % 3 == 1) {
            bag.set_zones(naive::some_zones(size.x, size.y, numbers_from(rng))).value();
        }
        naive::bag_model model{bag};
        for (int round = 0; round < 150; ++round) {
            const auto edits = naive::some_edits(bag, numbers_from(rng));
            std::uint32_t id = model.last_id;
            const auto placed = bag.apply(edits);
            REQUIRE(placed.has_value() == model.apply(edits));
            REQUIRE(model.difference_from(bag).empty());
            for (const sm::item_id made : placed.value_or({})) {
                REQUIRE(made.value == ++id);
            }
            REQUIRE(id == model.last_id);
            accepted += placed ? 1 : 0;
        }
    }
    CHECK(accepted > seeds * 15);
}

} // namespace

TEST_CASE("Random edit sequences agree with a naive model") {
    check_random_edits(50);
}

TEST_CASE("Many random edit sequences agree with a naive model", "[.soak]") {
    check_random_edits(5000);
}

TEST_CASE("A swap in a full bag gives a legal bag, or no change") {
    sm::inventory bag = bag_of(3, 3);
    const sm::item_id rod = *bag.place(shape_of("#/#/#"), {{0, 0}});
    const sm::item_id box = *bag.place(shape_of("##/##"), {{1, 1}});
    const sm::item_id pair = *bag.place(shape_of("##"), {{1, 0}});
    const sm::inventory before = bag;

    CHECK(fails_with(bag.apply({sm::edit::move(rod, {{1, 1}}), sm::edit::move(box, {{0, 0}})}),
                     sm::errc::does_not_fit));
    CHECK(bag == before);
    CHECK(bag.apply(
        {sm::edit::move(rod, {{2, 0}}), sm::edit::move(box, {{0, 1}}), sm::edit::move(pair, {{0, 0}})}));
    CHECK(sm::to_text(bag) == "BBA\nBBA\nCCA\n");
    CHECK(bag != before);
}

TEST_CASE("One call drops an item on two others, or grows and shrinks the bag") {
    sm::inventory bag = bag_of("##.");
    const sm::item_id left = *bag.place({}, {{0, 0}});
    const sm::item_id right = *bag.place({}, {{1, 0}});
    const auto placed = bag.apply({sm::edit::place(shape_of("###"), {}, 9), sm::edit::remove(left),
                                   sm::edit::remove(right), sm::edit::make_usable({2, 0})});
    CHECK(bag.item(placed->at(0)).tag == 9);
    CHECK(sm::to_text(bag) == "CCC\n");
    CHECK(fails_with(bag.apply({sm::edit::make_unusable({0, 0})}), sm::errc::does_not_fit,
                     "(0, 0), which is unusable"));
    CHECK(fails_with(bag.apply({sm::edit::make_usable({3, 0})}), sm::errc::invalid_argument, "(3, 0)"));
    CHECK(bag.apply({sm::edit::make_unusable({0, 0}), sm::edit::remove(placed->at(0))}));
    CHECK(sm::to_text(bag) == " ..\n");
}

TEST_CASE("An id is never reused, and a stale one finds nothing") {
    sm::inventory bag = bag_of(2, 2);
    const sm::item_id stale = *bag.place({}, {});
    CHECK(fails_with(bag.place({}, {}), sm::errc::does_not_fit, "taken by item 1"));
    CHECK(fails_with(bag.apply({sm::edit::remove(stale), sm::edit::move(stale, {})}), sm::errc::not_found));
    REQUIRE(bag.remove(stale));
    CHECK(bag.place({}, {})->value == 2);
    for (const sm::item_id id : {stale, sm::no_id, sm::item_id{3}}) {
        CHECK_FALSE(bag.contains(id));
        CHECK(fails_with(bag.remove(id), sm::errc::not_found));
        CHECK(fails_with(bag.move(id, {}), sm::errc::not_found));
        CHECK(fails_with(bag.turn(id), sm::errc::not_found));
        CHECK(fails_with(bag.turn_about(id, {}), sm::errc::not_found));
        CHECK(fails_with(bag.set_locked(id), sm::errc::not_found));
        CHECK(fails_with(sm::hard_drop(bag, id), sm::errc::not_found));
        CHECK_STOPS(bag.item(id));
    }
}

TEST_CASE("An item turns in place or about the held cell, or not at all") {
    sm::inventory bag = bag_of(3, 3);
    const sm::item_id rod = *bag.place(shape_of("###"), {{0, 1}});
    CHECK(fails_with(bag.turn(rod), sm::errc::does_not_fit, "outside"));
    CHECK(bag.turn_about(rod, {1, 1}));
    CHECK(sm::to_text(bag) == ".A.\n.A.\n.A.\n");
    CHECK(bag.move(rod, {{0, 0}, 1}));
    CHECK(bag.turn(rod, INT_MAX - 2));
    CHECK(sm::to_text(bag) == "...\n...\nAAA\n");
    CHECK(bag.item(rod).pose.turns == 2);
}

TEST_CASE("A preview gives each cell's verdict, and can ignore the dragged item") {
    sm::inventory bag = bag_of(".###");
    const sm::item_id dragged = *bag.place({}, {{2, 0}});
    const sm::item_id other = *bag.place({}, {{3, 0}});
    const sm::drag_preview preview = bag.preview(shape_of("#####"), {{0, 0}}, dragged);
    CHECK(std::vector(preview.begin(), preview.end()) ==
          std::vector<sm::cell_verdict>{{{0, 0}, sm::cell_state::unusable, sm::no_id},
                                        {{1, 0}, sm::cell_state::free, sm::no_id},
                                        {{2, 0}, sm::cell_state::free, sm::no_id},
                                        {{3, 0}, sm::cell_state::taken, other},
                                        {{4, 0}, sm::cell_state::outside, sm::no_id}});
    CHECK_FALSE(preview.fits());
    CHECK_FALSE(bag.can_place(shape_of("##"), {{1, 0}}));
    CHECK(bag.can_place(shape_of("##"), {{1, 0}}, dragged));
}

TEST_CASE("Extreme poses are outside, and never wrap round") {
    sm::inventory bag = bag_of(40, 40);
    const sm::polyomino block = *sm::polyomino::rectangle(32, 32);
    for (const int far : {INT_MAX, INT_MAX - 16, INT_MIN, -1, 9}) {
        CHECK(fails_with(bag.place(block, {{far, 0}, far}), sm::errc::does_not_fit, "outside"));
        CHECK_FALSE(bag.can_place(block, {{0, far}}));
        CHECK_FALSE(bag.item_at({far, far}));
    }
}

TEST_CASE("An inventory keeps to its limits") {
    CHECK(fails_with(sm::inventory::create({}), sm::errc::invalid_argument, "0 x 0"));
    CHECK(
        fails_with(sm::inventory::create(*sm::cell_mask::filled(1, 1025)), sm::errc::too_large, "1 x 1025"));

    sm::inventory bag = bag_of(1024, 1024);
    REQUIRE(sm::fill_randomly(bag, {sm::polyomino{}}, sm::rng{1})->size() == 100'000);
    const sm::pose spare = *sm::first_free_pose(bag, {});
    CHECK(fails_with(bag.place({}, spare), sm::errc::too_large, "100001"));
    const sm::pose vacated = bag.item({5}).pose;
    CHECK(fails_with(bag.apply({sm::edit::move({5}, spare), sm::edit::place({}, vacated)}),
                     sm::errc::too_large));
    CHECK((bag.item_at(vacated.position) == sm::item_id{5} && !bag.item_at(spare.position)));
    CHECK(fails_with(sm::plan_insert(bag, {}), sm::errc::too_large));
    CHECK(bag.apply({sm::edit::place({}, spare), sm::edit::remove({77})}));
}

TEST_CASE("Default-made and moved-from inventories are empty and safe") {
    std::array<sm::inventory, 2> bags{bag_of(3, 3), {}};
    REQUIRE(bags[0].place({}, {}));
    const sm::inventory taken = std::move(bags[0]);
    CHECK(taken.items().size() == 1);
    for (sm::inventory& bag : bags) {
        CHECK(fails_with(bag.place({}, {}), sm::errc::does_not_fit));
        CHECK_FALSE(sm::random_free_pose(bag, {}, sm::rng{1}));
        CHECK(sm::clear_full_rows(bag)->empty());
        CHECK(sm::plan_sort(bag)->empty());
        CHECK(fails_with(sm::plan_insert(bag, {}), sm::errc::impossible));
        CHECK(*sm::inventory::restore(bag.snapshot()) == bag);
        CHECK(sm::to_text(bag).empty());
    }
}

TEST_CASE("A frame of dragging allocates nothing") {
    sm::rng rng{5};
    sm::inventory bag = cluttered_bag(*sm::cell_mask::filled(9, 7), 8, {2, 5}, rng);
    bag.set_zones({{bag.free_cells(), {bag.items()[0].tag}}}).value();
    const sm::inventory_item item = bag.items()[0];
    const std::vector<sm::point> stars{{-1, 0}, {0, -1}};
    std::vector<sm::item_id> ids;
    int conflicts = 0;
    const auto frame = [&] {
        for (const sm::cell_verdict verdict : bag.preview(item.shape, {{-1, -1}}, item.id)) {
            conflicts += verdict.state == sm::cell_state::outside ? 1 : 0;
        }
        sm::items_touching(bag, item.shape, item.pose, ids);
        sm::items_under(bag, item.shape, item.pose, stars, ids);
        conflicts +=
            sm::first_free_pose(bag, item.shape) && sm::random_free_pose(bag, item.shape, rng) ? 0 : 1;
        conflicts += sm::drop_pose(bag, item.shape, item.pose, item.id) ? 0 : 1;
        bag.move(item.id, item.pose).value();
    };
    frame();
    CHECK(support::count_allocations(frame) == 0);
    CHECK(conflicts > 0);
}

TEST_CASE("Scattered ids are all found while items are removed in any order") {
    sm::rng rng{3};
    sm::inventory bag = bag_of(20, 20);
    REQUIRE(sm::fill_randomly(bag, {sm::polyomino{}}, rng));
    sm::inventory_snapshot saved = bag.snapshot();
    saved.last_id = UINT32_MAX;
    for (std::uint32_t& id : saved.ids) {
        id += rng.below(1U << 23) << 9;
    }
    bag = *sm::inventory::restore(sm::detail::sealed(saved));
    while (!bag.items().empty()) {
        int index = 0;
        REQUIRE(std::all_of(bag.items().begin(), bag.items().end(), [&](const sm::inventory_item& item) {
            return bag.index_of(item.id) == index++;
        }));
        const sm::item_id id = rng.pick(bag.items()).id;
        REQUIRE(bag.remove(id));
        REQUIRE_FALSE(bag.contains(id));
    }
}

TEST_CASE("Views of a temporary inventory do not compile") {
    const auto items = [](auto&& bag) -> decltype(void(std::forward<decltype(bag)>(bag).items())) {};
    const auto item = [](auto&& bag) -> decltype(void(std::forward<decltype(bag)>(bag).item({}))) {};
    const auto cells = [](auto&& bag) -> decltype(void(std::forward<decltype(bag)>(bag).free_cells())) {};
    const auto preview = [](auto&& bag) -> decltype(void(std::forward<decltype(bag)>(bag).preview({}, {}))) {
    };
    const auto arrow = [](auto&& made) -> decltype(void(std::forward<decltype(made)>(made)->items())) {};
    const auto needs_owner = [](auto view) {
        return support::compiles_for<sm::inventory&>(view) && !support::compiles_for<sm::inventory>(view);
    };
    CHECK((needs_owner(items) && needs_owner(item) && needs_owner(cells) && needs_owner(preview)));
    CHECK(support::compiles_for<sm::result<sm::inventory>&>(arrow));
    CHECK_FALSE(support::compiles_for<sm::result<sm::inventory>>(arrow));
}
