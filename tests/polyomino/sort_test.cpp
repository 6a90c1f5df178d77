#include "helpers.hpp"

#include "brute_force.hpp"

namespace {

/// Each item's tag, in the order that a reader meets them from `start`.
std::vector<std::uint32_t> tags_as_read(const sm::inventory& bag, sm::corner start) {
    const bool from_top = start == sm::corner::top_left || start == sm::corner::top_right;
    const bool from_left = start == sm::corner::top_left || start == sm::corner::bottom_left;
    std::set<sm::item_id> met{sm::no_id};
    std::vector<std::uint32_t> tags;
    for (int row = 0; row < bag.rows(); ++row) {
        for (int column = 0; column < bag.columns(); ++column) {
            const sm::item_id id = bag.item_at(
                {from_left ? column : bag.columns() - 1 - column, from_top ? bag.rows() - 1 - row : row});
            if (met.insert(id).second) {
                tags.push_back(bag.item(id).tag);
            }
        }
    }
    return tags;
}

std::string sorted_text(sm::inventory bag, const sm::sort_options& order = {}) {
    bag.apply(*sm::plan_sort(bag, order)).value();
    return sm::to_text(bag);
}

/// Returns how many of the sorted bags have a turned item.
int check_turns(int seeds) {
    int with_turns = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = (seed % 2 == 0 ? zoned_bag : cluttered_bag)(
            holed_region(5, rng.between(3, 5), seed % 3, rng), 7, {2, 5}, rng);
        REQUIRE(bag.apply(*sm::plan_sort(bag, {rng.pick(every_corner)})));
        const naive::bag_model sorted{bag};
        REQUIRE_FALSE(naive::has_needless_turn(sorted));
        with_turns += naive::turned_items(sorted).empty() ? 0 : 1;
    }
    return with_turns;
}

} // namespace

TEST_CASE("In a roomy stash, each tag lies in one piece, in the game's order, and nothing is turned") {
    const std::array sizes{shape_of("#"), shape_of("#/#/#"), shape_of("##/##/##")};
    for (int seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory stash = bag_of(rng.between(8, 14), 14);
        std::array<std::size_t, 3> counts{};
        for (int item = 0; item < 12; ++item) {
            const sm::polyomino& shape = rng.pick(sizes);
            const std::uint32_t tag = rng.below(3U);
            REQUIRE(stash.place(shape, *sm::random_free_pose(stash, shape, rng), tag));
            ++counts[tag];
        }
        const sm::corner start = rng.pick(every_corner);
        REQUIRE(stash.apply(*sm::plan_sort(stash, {start, {2, 9, 2}})));

        std::vector<std::uint32_t> wanted(counts[2], 2);
        wanted.insert(wanted.end(), counts[0], 0);
        wanted.insert(wanted.end(), counts[1], 1);
        REQUIRE(tags_as_read(stash, start) == wanted);
        std::map<std::uint32_t, naive::cell_set> groups;
        for (const sm::inventory_item& item : stash.items()) {
            groups[item.tag].merge(naive::cells_of(item.shape, item.pose));
            REQUIRE(item.pose.turns == 0);
        }
        for (const auto& [tag, cells] : groups) {
            REQUIRE(naive::connected_parts(cells).size() == 1);
        }
    }
}

TEST_CASE("A low bag is sorted in columns, when rows would leave its tall items no place") {
    sm::inventory bag = bag_of(4, 3);
    for (int potion = 0; potion < 4; ++potion) {
        REQUIRE(bag.place({}, {{potion % 2, potion / 2}}));
    }
    REQUIRE(bag.place(shape_of("##/##/##"), {{2, 0}}, 1));
    CHECK(sorted_text(bag) == "ADEE\nB.EE\nC.EE\n");
    CHECK(sorted_text(bag, {sm::corner::bottom_right}) == "EE.C\nEE.B\nEEDA\n");
}

TEST_CASE("A sort starts from any corner, the top left by default, and mirrors nothing") {
    sm::inventory bag = bag_of(4, 3);
    REQUIRE(bag.apply({sm::edit::place({}, {{0, 0}}, 1), sm::edit::place(shape_of("#./##"), {{1, 1}, 1})}));
    CHECK(sorted_text(bag) == "BA..\nBB..\n....\n");
    CHECK(sorted_text(bag, {sm::corner::top_right}) == ".AB.\n..BB\n....\n");
    CHECK(sorted_text(bag, {sm::corner::bottom_left}) == "....\nB...\nBBA.\n");
    CHECK(sorted_text(bag, {sm::corner::bottom_right, {1}}) == "....\n.B..\n.BBA\n");
    CHECK(*sm::plan_sort(bag, {}) == *sm::plan_sort(bag));
}

TEST_CASE("A sort turns the item that cannot stand, and keeps the groups") {
    sm::inventory bag = bag_of(6, 3);
    REQUIRE(
        bag.apply({sm::edit::place(shape_of("#/#"), {{0, 1}, 1}, 0),
                   sm::edit::place(shape_of("#/#/#/#"), {{0, 0}, 1}, 1), sm::edit::place({}, {{0, 2}}, 2)}));
    CHECK(sorted_text(bag) == "ABBBBC\nA.....\n......\n");
}

TEST_CASE("A sort turns no item that brute force could spare") {
    CHECK(check_turns(400) > 40);
}

TEST_CASE("A sort turns no item that brute force could spare, on many bags", "[.soak]") {
    CHECK(check_turns(30'000) > 0);
}

TEST_CASE("A sort fills the belt with potions, and with nothing else") {
    sm::inventory bag =
        *sm::inventory::create(*sm::cell_mask::filled(3, 3), {{*sm::cell_mask::filled(2, 1), {7}, {1, 0}}});
    REQUIRE(bag.apply({sm::edit::place({}, {{0, 0}}, 1), sm::edit::place({}, {{0, 1}}, 7),
                       sm::edit::place({}, {{1, 1}}, 7), sm::edit::place({}, {{2, 1}}, 7)}));
    CHECK(sorted_text(bag) == "AD.\n...\n.BC\n");
    CHECK(sorted_text(bag, {sm::corner::bottom_right}) == "...\n..D\nACB\n");
}

TEST_CASE("A sort keeps thousands of items in order") {
    sm::inventory stash = bag_of(200, 200);
    REQUIRE(sm::fill_randomly(stash, sm::tetrominoes(), sm::rng{1}, {5000}));
    REQUIRE(stash.apply(*sm::plan_sort(stash)));
    const std::vector<std::uint32_t> tags = tags_as_read(stash, sm::corner::top_left);
    CHECK((tags.size() == 5000 && std::is_sorted(tags.begin(), tags.end())));
}

TEST_CASE("A sort refuses options that make no sense") {
    const sm::inventory bag = bag_of(2, 2);
    CHECK(support::refuses_option(sm::plan_sort(bag, {static_cast<sm::corner>(4)}),
                                  sm::errc::invalid_argument, "start"));
    CHECK(support::refuses_option(
        sm::plan_sort(bag, {sm::corner::top_left, std::vector<std::uint32_t>(100'001)}), sm::errc::too_large,
        "tag_order"));
}

TEST_CASE("plan_sort keeps every item, leaves locked ones, and has nothing to add a second time") {
    for (int seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = (seed % 3 == 0 ? zoned_bag : cluttered_bag)(holed_region(8, 6, seed % 4, rng),
                                                                        3 + seed % 20, {1, 6}, rng);
        if (seed % 2 == 0 && !bag.items().empty()) {
            bag.set_locked(rng.pick(bag.items()).id).value();
        }
        const sm::search_options how{std::nullopt, rng.pick(every_motion)};
        const sm::sort_options order{rng.pick(every_corner), {2, 0}};
        const auto edits = sm::plan_sort(bag, order, how);
        REQUIRE(naive::fault_in_plan(naive::bag_model{bag}, *edits, how.motion).empty());
        REQUIRE(bag.apply(*edits));
        REQUIRE(sm::plan_sort(bag, order, how)->empty());
    }
}

TEST_CASE("Sorting gathers the free cells") {
    sm::inventory bag = bag_of(6, 4);
    for (const sm::point corner : {sm::point{0, 2}, sm::point{2, 1}, sm::point{4, 2}}) {
        REQUIRE(bag.place(shape_of("##/##"), {corner}));
    }
    REQUIRE(bag.apply(*sm::plan_sort(bag)));
    CHECK(naive::connected_parts(naive::cells_of(bag.free_cells())).size() == 1);
    CHECK(sm::first_free_pose(bag, *sm::polyomino::rectangle(4, 2)));
}

TEST_CASE("A locked centre item stays") {
    sm::inventory bag = bag_of(5, 5);
    const sm::item_id centre = *bag.place({}, {{2, 2}});
    bag.set_locked(centre).value();
    const sm::polyomino brick = shape_of("###/###");
    REQUIRE(bag.apply({sm::edit::place(brick, {{0, 0}, 1}), sm::edit::place(brick, {{2, 0}}),
                       sm::edit::place(brick, {{3, 2}, 1}), sm::edit::place(brick, {{0, 3}})}));
    REQUIRE(bag.apply(*sm::plan_sort(bag)));
    CHECK(bag.item_at({2, 2}) == centre);
    CHECK((bag.items().size() == 5 && bag.free_cells().count() == 0));
}

TEST_CASE("A bag that first fit cannot refill is sorted with no loss") {
    sm::inventory bag = bag_of(10, 6);
    const sm::puzzle full = *sm::generate_puzzle({bag.usable_cells()}, sm::rng{1});
    for (std::size_t index = 0; index < full.pieces.size(); ++index) {
        REQUIRE(bag.place(full.pieces[index].shape, full.solution[index].pose));
    }
    // With no steps, first fit is all that it can try.
    CHECK(fails_with(sm::plan_sort(bag, {0}), sm::errc::out_of_steps));
    CHECK(naive::fault_in_plan(naive::bag_model{bag}, *sm::plan_sort(bag), sm::motion::rotate).empty());
}
