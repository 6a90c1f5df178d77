#include "../support/test.hpp"

#include "checker.hpp"
#include "instances.hpp"

namespace search_cases {
namespace {

using search_checker::check_packing;

std::vector<instance> recorded_instances() {
    return read_instances(SEEDMASON_FIXTURES "/packing-instances.txt");
}

instance recorded(const std::string& name) {
    const auto all = recorded_instances();
    return *std::find_if(all.begin(), all.end(), [&](const instance& each) { return each.name == name; });
}

std::string fault_in_packing_all(const sm::cell_mask& region, const std::vector<sm::pack_item>& items,
                                 sm::motion allowed = sm::motion::rotate) {
    const auto packed = sm::pack_all(region, items, moving(allowed));
    return packed ? check_packing(region, items, allowed, *packed, true) : packed.error().message;
}

} // namespace

TEST_CASE("every recorded packing instance gets its proved answer, with the default steps") {
    const auto instances = recorded_instances();
    REQUIRE(instances.size() == 53);
    for (const instance& task : instances) {
        CAPTURE(task.name);
        const auto packed = task.solve();
        if (task.answer == "no") {
            CHECK(support::fails_with(packed, sm::errc::impossible));
            continue;
        }
        REQUIRE(packed);
        CHECK(check_packing(task.region, task.items, sm::motion::rotate, *packed, !task.wants_best).empty());
        CHECK(packed->optimal);
        CHECK((task.wants_best ? std::to_string(packed->value) : "yes") == task.answer);
    }
}

TEST_CASE("fresh instances of each family are settled with the default steps") {
    for (const std::string& family : families) {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            CAPTURE(family, seed);
            const instance task = fresh_instance(family, seed);
            if (const auto packed = task.solve()) {
                CHECK(check_packing(task.region, task.items, sm::motion::rotate, *packed, !task.wants_best)
                          .empty());
                CHECK(packed->optimal);
            } else {
                CHECK(support::fails_with(packed, sm::errc::impossible));
            }
        }
    }
}

TEST_CASE("four squares do not pack 6 x 3, though the area fits") {
    const std::vector<sm::pack_item> squares(4, {shape("##/##")});
    CHECK(support::fails_with(sm::pack_all(box(6, 3), squares), sm::errc::impossible, "has the area"));
    CHECK(support::fails_with(sm::pack_all(box(5, 3), squares), sm::errc::impossible, "16 cells"));
    CHECK(sm::pack_best(box(6, 3), squares).value().value == 3);
}

TEST_CASE("an item turns and mirrors only when it may") {
    const sm::cell_mask crooked = *sm::cell_mask::parse("##./.##");
    const auto mirroring = moving(sm::motion::rotate_and_mirror);
    CHECK(support::refuses_option(sm::pack_all(crooked, {{shape(".##/##.")}}), sm::errc::impossible,
                                  "items[0]", "the 1st item fits nowhere"));
    CHECK(sm::pack_all(crooked, {{shape(".##/##.")}}, mirroring).value().poses[0] ==
          sm::pose{{0, 0}, 0, true});
    CHECK(!sm::pack_all(crooked, {{shape(".##/##."), 1, false}}, mirroring));

    CHECK(sm::pack_all(box(3, 1), {{shape("#/#/#")}}).value().poses[0] == sm::pose{{0, 0}, 1});
    CHECK(!sm::pack_all(box(3, 1), {{shape("#/#/#")}}, moving(sm::motion::translate)));
    CHECK(!sm::pack_all(box(3, 1), {{shape("#/#/#"), 1, false}}));
}

TEST_CASE("an item keeps to its allowed cells, and an error says when they are too few") {
    const sm::cell_mask belt = *sm::cell_mask::parse("..../...#/...#");
    const sm::pack_item potion{shape("#"), 1, true, belt};
    const auto packed = sm::pack_all(box(4, 3), {{shape("###/###/###")}, potion, potion});
    CHECK(packed->poses[0]->position == sm::point{0, 0});
    CHECK(packed->poses[2]->position == sm::point{3, 1});
    CHECK(support::refuses_option(sm::pack_all(box(4, 3), {potion, potion, potion}), sm::errc::impossible,
                                  "items", "allowed cells"));
    CHECK(support::refuses_option(sm::pack_all(box(4, 3), {potion, {shape("###"), 1, true, belt}}),
                                  sm::errc::impossible, "items[1]", "allowed cells"));
    CHECK(support::refuses_option(sm::pack_best(box(4, 4), {potion}), sm::errc::invalid_argument,
                                  "items[0].allowed_cells", "4 x 3"));
    CHECK((*sm::pack_best(box(4, 3), {potion, potion, potion})).value == 2);
}

TEST_CASE("out of steps, pack_best is no worse than a greedy fill, and claims no false proof") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const instance task = fresh_instance(seed % 2 == 0 ? "bulky" : "loot", seed / 2);
        const std::int64_t most = task.solve().value().value;
        const std::int64_t greedy =
            std::max(search_checker::greedy_value(task.region, task.items, sm::motion::rotate, false),
                     search_checker::greedy_value(task.region, task.items, sm::motion::rotate, true));
        for (std::int64_t steps = 0; steps < 30'000; steps = steps * 3 / 2 + 37) {
            CAPTURE(seed, steps);
            const sm::packing packed = *task.solve(within(steps));
            REQUIRE(check_packing(task.region, task.items, sm::motion::rotate, packed, false).empty());
            REQUIRE(packed.value >= greedy);
            REQUIRE((!packed.optimal || packed.value == most));
        }
    }
}

TEST_CASE("shapes that fit nowhere in a huge region do not make the greedy fill skip a hole") {
    sm::cell_mask stripes = box(1024, 1024);
    box(1024, 512).for_each_cell([&](sm::point cell) { stripes.set({cell.x, 2 * cell.y}, false); });
    std::vector<sm::pack_item> items{{shape("##"), 1}};
    const auto hexominoes = sm::free_polyominoes(6);
    for (const sm::polyomino& each : *hexominoes) {
        if (each.width() > 1 && each.height() > 1) {
            items.push_back({each, 100});
        }
    }
    const sm::packing packed = *sm::pack_best(stripes, items, within(0));
    CHECK(packed.value == 1);
    CHECK(packed.optimal);
}

TEST_CASE("bags whose best loads leave many gaps are proved with the default steps") {
    for (const auto& [seed, value] : {std::pair{1598U, 710}, {747U, 648}, {683U, 581}}) {
        const sm::packing packed = *fresh_instance("bulky", seed).solve();
        CHECK(packed.value == value);
        CHECK(packed.optimal);
    }
}

TEST_CASE("pack_best improves on the greedy fill of a bag that is too hard to prove") {
    sm::rng rng{1};
    auto items = items_of_area(400, 8, [&] { return any_shape(4, 9, rng); });
    for (sm::pack_item& item : items) {
        item.value = item.shape.size() * rng.between(6, 15);
    }
    const sm::packing packed = *sm::pack_best(box(16, 16), items);
    CHECK(check_packing(box(16, 16), items, sm::motion::rotate, packed, false).empty());
    CHECK(packed.value > sm::pack_best(box(16, 16), items, within(0)).value().value);
}

TEST_CASE("when value is area, pack_best finds a load that fills the bag") {
    for (int seed = 0; seed < 10; ++seed) {
        sm::rng rng{seed};
        auto items = items_of_area(200, 8, [&] { return any_shape(2, 8, rng); });
        for (sm::pack_item& item : items) {
            item.value = item.shape.size();
        }
        CHECK(sm::pack_best(box(10, 10), items).value().value == 100);
    }
}

TEST_CASE("too few steps never turn into a false 'impossible'") {
    const instance task = recorded("tight-p3");
    for (std::int64_t steps = 0; steps < 3000; steps += 7) {
        const auto packed = task.solve(within(steps));
        REQUIRE(
            (packed || support::refuses_option(packed, sm::errc::out_of_steps, "max_steps", "max_steps is")));
    }
    CHECK(!task.solve(within(0)));
    CHECK(task.solve(within(INT64_MAX)));
}

TEST_CASE("calls share a budget, and pay it when they fail") {
    const instance task = recorded("jammed-p5");
    sm::step_budget budget{100'000};
    sm::search_options how;
    how.budget = &budget;
    CHECK(support::fails_with(task.solve(how), sm::errc::impossible));
    const std::int64_t one_call = budget.used();
    CHECK(one_call + budget.left() == 100'000);
    for (std::int64_t calls = 1; calls < 100'000 / one_call; ++calls) {
        CHECK(support::fails_with(task.solve(how), sm::errc::impossible));
    }
    CHECK(support::fails_with(task.solve(how), sm::errc::out_of_steps, "shared budget"));
    CHECK(budget.left() == 0);

    budget = sm::step_budget{1000};
    CHECK(sm::pack_all(box(2, 2), {{shape("##")}}, how));
    CHECK(budget.used() > 0);
    CHECK(sm::step_budget{INT64_MIN}.left() == 0);
}

TEST_CASE("10,000 small items pack 256 x 256 at 90% fill") {
    sm::rng rng{1};
    const sm::cell_mask region = box(256, 256);
    const auto mixed = crowd(10'000, 58'983, rng);
    CHECK(fault_in_packing_all(region, mixed).empty());
    CHECK(fault_in_packing_all(region, mixed, sm::motion::translate).empty());

    // With no tiny items to plug its holes, the greedy fill fails, and the search has to do it.
    const auto alike = items_of_area(58'990, 7, [&] { return any_shape(5, 7, rng); });
    CHECK(support::fails_with(sm::pack_all(region, alike, within(0)), sm::errc::out_of_steps));
    CHECK(fault_in_packing_all(region, alike).empty());
    const sm::packing best = *sm::pack_best(region, alike);
    CHECK(check_packing(region, alike, sm::motion::rotate, best, true).empty());
    CHECK(best.optimal);
}

TEST_CASE("thousands of different shapes pack loosely round a zone at the far end") {
    sm::rng rng{1};
    auto items = crowd(20'000, 180'000, rng);
    sm::cell_mask top = *sm::cell_mask::filled(500, 500, false);
    box(500, 10).for_each_cell([&](sm::point cell) { top.set(cell + sm::point{0, 490}); });
    items[0].allowed_cells = top;
    CHECK(fault_in_packing_all(box(500, 500), items).empty());
}

TEST_CASE("nothing to pack, nowhere to pack it, and extreme values") {
    CHECK(*sm::pack_all(sm::cell_mask{}, {}) == sm::packing{{}, 0, true});
    CHECK(support::fails_with(sm::pack_all(sm::cell_mask{}, {{}}), sm::errc::impossible));
    CHECK(*sm::pack_best(sm::cell_mask{}, {{}}) == sm::packing{{std::nullopt}, 0, true});

    const std::vector<sm::pack_item> gems(5, {shape("##/##"), INT_MAX});
    CHECK(sm::pack_best(box(7, 3), gems).value().value == std::int64_t{3} * INT_MAX);
    const sm::packing worthless = *sm::pack_best(box(3, 1), {{shape("##"), 0}, {shape("#"), 4}});
    CHECK((worthless.value == 4 && worthless.poses[0].has_value()));
}

} // namespace search_cases
