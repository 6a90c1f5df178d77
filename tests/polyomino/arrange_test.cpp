#include "helpers.hpp"

#include "brute_force.hpp"

namespace {

/// Returns how many trials needed each number of moves, where -1 is no room at all.
std::map<int, int> check_insertions(int seeds) {
    std::map<int, int> trials;
    for (int seed = 0; seed < seeds; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        sm::inventory bag = (seed % 5 < 2 ? zoned_bag : cluttered_bag)(
            holed_region(5, rng.between(3, 5), seed % 3, rng), 5, {2, 5}, rng);
        if (seed % 4 == 0 && !bag.items().empty()) {
            bag.set_locked(rng.pick(bag.items()).id).value();
        }
        const sm::polyomino shape = *sm::random_polyomino(rng.between(3, 6), rng);
        const sm::motion allowed = rng.pick(every_motion);
        const naive::bag_model model{bag};
        const std::uint32_t tag = rng.below(3U);
        const int fewest = naive::fewest_moves(model, shape, tag, allowed);
        ++trials[fewest];

        const auto plan = sm::plan_insert(bag, shape, tag, {std::nullopt, allowed});
        if (fewest < 0) {
            REQUIRE(fails_with(plan, sm::errc::impossible));
        } else {
            REQUIRE(naive::fault_in_plan(model, plan->edits, allowed, &shape).empty());
            REQUIRE(static_cast<int>(plan->edits.size()) == fewest + 1);
            REQUIRE((plan->optimal && plan->edits.back().tag == tag));
        }

        // With too few steps it may give up, but what it claims still holds.
        if (const auto hurried = sm::plan_insert(bag, shape, tag, {rng.below(8000), allowed})) {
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
    std::map<int, int> trials = check_insertions(900);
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
