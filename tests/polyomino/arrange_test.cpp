#include "helpers.hpp"

#include "brute_force.hpp"

namespace {

/// Returns how many trials needed each number of moves, where -1 is no room at all.
std::map<int, int> check_insertions(int seeds) {
    std::map<int, int> trials;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = cluttered_bag(holed_region(5, rng.between(3, 5), seed % 3, rng), 5, {2, 5}, rng);
        if (seed % 4 == 0) {
            bag.set_locked(rng.pick(bag.items()).id).value();
        }
        const sm::polyomino shape = *sm::random_polyomino(rng.between(3, 6), rng);
        const sm::motion allowed = rng.pick(every_motion);
        const naive::bag_model model{bag};
        const int fewest = naive::fewest_moves(model, shape, allowed);
        ++trials[fewest];

        const auto plan = sm::plan_insert(bag, shape, 42, {std::nullopt, allowed});
        if (fewest < 0) {
            REQUIRE(fails_with(plan, sm::errc::impossible));
        } else {
            REQUIRE(naive::fault_in_plan(model, plan->edits, allowed, &shape).empty());
            REQUIRE(static_cast<int>(plan->edits.size()) == fewest + 1);
            REQUIRE((plan->optimal && plan->edits.back().tag == 42));
        }

        // With too few steps it may give up, but what it claims still holds.
        if (const auto hurried = sm::plan_insert(bag, shape, 0, {rng.below(8000), allowed})) {
            REQUIRE(naive::fault_in_plan(model, hurried->edits, allowed, &shape).empty());
            REQUIRE((!hurried->optimal || static_cast<int>(hurried->edits.size()) == fewest + 1));
        } else {
            REQUIRE((hurried.error().code == sm::errc::out_of_steps || fewest < 0));
        }
    }
    return trials;
}

} // namespace

TEST_CASE("plan_insert moves as few items as brute force") {
    std::map<int, int> trials = check_insertions(700);
    for (const int moves : {-1, 0, 1, 2, 3}) {
        CHECK(trials[moves] >= 10);
    }
}

TEST_CASE("plan_insert moves as few items as brute force, on many bags", "[.soak]") {
    CHECK(check_insertions(50'000)[5] > 0);
}

TEST_CASE("plan_insert makes room in a large bag, and leaves nearly all of it alone") {
    sm::rng rng{4};
    sm::inventory bag = bag_of(100, 100);
    REQUIRE(sm::fill_randomly(bag, sm::tetrominoes(), rng));
    const sm::polyomino crate = *sm::polyomino::rectangle(5, 5);
    const auto plan = sm::plan_insert(bag, crate);
    CHECK(naive::fault_in_plan(naive::bag_model{bag}, plan->edits, sm::motion::rotate, &crate).empty());
    CHECK(plan->edits.size() < bag.items().size() / 20);
}

TEST_CASE("plan_insert tells no room from gave up") {
    sm::inventory bag = bag_of(6, 3);
    const sm::polyomino box = shape_of("##/##");
    REQUIRE(bag.apply({sm::edit::place(box, {{1, 0}}), sm::edit::place(box, {{4, 1}})}));
    sm::step_budget budget{100'000};
    REQUIRE(bag.apply((*sm::plan_insert(bag, box, 0, {std::nullopt, sm::motion::rotate, &budget})).edits));
    CHECK(budget.used() > 0);
    CHECK(fails_with(sm::plan_insert(bag, box), sm::errc::impossible, "no way"));
    CHECK(fails_with(sm::plan_insert(bag, box, 0, {0}), sm::errc::out_of_steps, "max_steps"));
    CHECK(fails_with(sm::plan_insert(bag, {}, 0, {-1}), sm::errc::invalid_argument, "max_steps is -1"));
    CHECK(fails_with(sm::plan_sort(bag, {-1}), sm::errc::invalid_argument, "max_steps is -1"));
    CHECK(fails_with(sm::plan_insert(bag, shape_of("####/###.")), sm::errc::impossible, "only 6 are free"));
}

TEST_CASE("plan_sort keeps every item, leaves locked ones, and has nothing to add a second time") {
    for (int seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = cluttered_bag(holed_region(8, 6, seed % 4, rng), 3 + seed % 20, {1, 6}, rng);
        if (seed % 2 == 0) {
            bag.set_locked(rng.pick(bag.items()).id).value();
        }
        const sm::search_options how{std::nullopt, rng.pick(every_motion)};
        const auto edits = sm::plan_sort(bag, how);
        REQUIRE(naive::fault_in_plan(naive::bag_model{bag}, *edits, how.motion).empty());
        REQUIRE(bag.apply(*edits));
        REQUIRE(sm::plan_sort(bag, how)->empty());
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
