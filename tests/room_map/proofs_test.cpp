#include "fixtures.hpp"

#include "random_options.hpp"

#include <map>

namespace {

/// Whether some kinds for the rooms of `map` from `id` on meet `plan`.
bool some_kinds_work(const sm::room_map_options& plan, sm::room_map& map, int id = 0) {
    if (id == map.room_count()) {
        return map_check::check_neighbours(plan, map_check::layer_rules(plan), map).empty() &&
               map_check::check_per_map(plan, map).empty() &&
               map_check::first_broken_rule(map_check::rules_of(plan), map) < 0;
    }
    for (const sm::room_kind& kind : plan.kinds) {
        if (map.set_kind(id, kind.name) && some_kinds_work(plan, map, id + 1)) {
            return true;
        }
    }
    return false;
}

/// Every way to link the layers `sizes`, which have one room or two, with no links crossing.
std::vector<sm::room_map> every_layout(const std::vector<int>& sizes) {
    std::vector<sm::room_map_snapshot> layouts(1);
    layouts[0].version = 1;
    layouts[0].kind_names = {"a", "b", "c"};
    layouts[0].layer_sizes = sizes;
    for (std::size_t layer = 0; layer < sizes.size(); ++layer) {
        std::vector<sm::room_map_snapshot> longer;
        const bool linked = layer + 1 < sizes.size();
        const int ways = linked && sizes[layer] == 2 && sizes[layer + 1] == 2 ? 3 : 1;
        for (const sm::room_map_snapshot& shorter : layouts) {
            for (int way = 0; way < ways; ++way) {
                sm::room_map_snapshot& saved = longer.emplace_back(shorter);
                const int above = static_cast<int>(saved.x.size()) + sizes[layer];
                for (int place = 0; place < sizes[layer]; ++place) {
                    saved.x.push_back(place);
                    saved.y.push_back(static_cast<int>(layer));
                    saved.kinds.push_back(0);
                    if (linked) {
                        saved.first_exits.push_back(ways == 1 || way == 1 ? above : above + place);
                        saved.last_exits.push_back(ways == 1 || way == 2 ? above + sizes[layer + 1] - 1
                                                                         : above + place);
                    }
                }
            }
        }
        layouts = longer;
    }
    std::vector<sm::room_map> maps;
    maps.reserve(layouts.size());
    for (const sm::room_map_snapshot& saved : layouts) {
        maps.push_back(*sm::room_map::restore(sm::detail::sealed(saved)));
    }
    return maps;
}

sm::room_map_options small_options(sm::rng& rng, const std::vector<int>& sizes) {
    sm::room_map_options plan = rule_sets::own_kinds({{"a", 3}, {"b", 2}, {"c", 1}});
    plan.layers = static_cast<int>(sizes.size());
    plan.siblings_differ = rng.chance(0.5);
    for (int layer = 0; layer < plan.layers; ++layer) {
        const int rooms = sizes[map_check::at(layer)];
        plan.overrides.push_back({layer, {}, rooms});
        for (int listed = rng.chance(0.15) ? rooms : 0; listed > 0; --listed) {
            plan.overrides.back().kinds.push_back(rng.pick(plan.kinds).name);
        }
    }
    for (sm::room_kind& kind : plan.kinds) {
        kind.follows_itself = rng.chance(0.7);
        kind.first_layer = rng.pick({0, 0, 0, 2});
    }
    if (rng.chance(0.2)) {
        plan.kind("c").per_map = random_options::some_count(rng, 2);
    }
    for (int rules = rng.between(1, 3); rules > 0; --rules) {
        plan.rules.push_back(random_options::some_rule(rng, {"a", "b", "c"}, plan.layers, 3));
    }
    return plan;
}

struct verdicts {
    int maps = 0;
    int proofs = 0;
    int unproved = 0; ///< No map exists, and `create` ran out of steps.
    int missed = 0;   ///< A map exists, and `create` ran out of steps.
};

verdicts compare_with_brute_force(const std::vector<int>& sizes, int trials) {
    std::vector<sm::room_map> layouts = every_layout(sizes);
    verdicts found;
    for (int seed = 0; seed < trials; ++seed) {
        INFO("seed " << seed);
        sm::rng rng{seed};
        const sm::room_map_options plan = small_options(rng, sizes);
        auto generator = sm::room_map_generator::create(plan);
        if (sm::room_map map; generator && generator->generate(rng, map)) {
            REQUIRE(map_check::check_map(plan, map).empty());
            ++found.maps;
            continue;
        }
        const bool exists = std::any_of(layouts.begin(), layouts.end(),
                                        [&](sm::room_map& map) { return some_kinds_work(plan, map); });
        const bool proved = !generator && generator.error().code == sm::errc::impossible;
        REQUIRE_FALSE((proved && exists));
        ++(proved ? found.proofs : exists ? found.missed : found.unproved);
    }
    return found;
}

void check_random_rule_sets(int sets, int seeds) {
    std::map<sm::errc, int> refusals;
    int failures = 0;
    for (int set = 0; set < sets; ++set) {
        INFO("rule set " << set);
        sm::rng rng{set};
        const sm::room_map_options plan = random_options::deckbuilder(rng, 4);
        auto generator = sm::room_map_generator::create(plan);
        if (!generator) {
            REQUIRE_FALSE(generator.error().option.empty());
            ++refusals[generator.error().code];
        }
        sm::room_map map;
        for (int seed = 0; generator && seed < seeds; ++seed) {
            const bool made = generator->generate(rng, map).has_value();
            failures += made ? 0 : 1;
            REQUIRE((!made || map_check::check_map(plan, map).empty()));
        }
    }
    CHECK(refusals[sm::errc::invalid_argument] == 0);
    CHECK(refusals[sm::errc::impossible] < sets * 4 / 10);
    CHECK(refusals[sm::errc::out_of_steps] <= sets / 100);
    CHECK(failures <= sets * seeds / 2000);
}

} // namespace

TEST_CASE("on a single lane, create gives a map or a proof, as brute force does") {
    const verdicts found = compare_with_brute_force({1, 1, 1, 1, 1}, 600);
    CHECK((found.maps > 100 && found.proofs > 100));
    CHECK(found.missed == 0);
    CHECK(found.unproved == 0);
}

TEST_CASE("on small maps with forks, impossible is always true, and seldom left unsaid") {
    const verdicts found = compare_with_brute_force({2, 2, 1}, 300);
    CHECK((found.maps > 50 && found.proofs > 50));
    CHECK(found.missed <= 3);
    CHECK(found.unproved <= 15);
}

TEST_CASE("the same on more and larger maps", "[.soak]") {
    for (const std::vector<int>& sizes : {std::vector<int>{1, 2, 2, 1}, {2, 1, 2, 2}, {2, 2, 2, 1}}) {
        const verdicts found = compare_with_brute_force(sizes, 1000);
        CHECK(found.missed <= 10);
        CHECK(found.unproved <= 50);
    }
}

TEST_CASE("the checker's reading of long maps agrees with walking every route") {
    std::map<bool, int> outcomes;
    for_each_map(rule_sets::preset(), 1500, [&](const sm::room_map& map, int seed) {
        sm::rng rng{seed};
        const map_check::rule_reader reader{
            rule_sets::preset(),
            random_options::some_rule(rng, {"monster", "event", "shop", "rest", "elite"}, 16, 6)};
        if (reader.rule.type != sm::route_rule_type::count) {
            const bool holds = map_check::first_broken_rule({reader}, map) < 0;
            REQUIRE(map_check::holds_on_long_map(map, reader) == holds);
            ++outcomes[holds];
        }
    });
    CHECK((outcomes[true] > 200 && outcomes[false] > 200));
}

TEST_CASE("random rule sets give maps that obey them, or an error that names an option") {
    check_random_rule_sets(1000, 2);
}

TEST_CASE("the same for thousands more", "[.soak]") {
    check_random_rule_sets(20'000, 10);
}

TEST_CASE("impossible names the rules that clash, and no others") {
    const auto refusal = [](const sm::room_map_options& plan) {
        return sm::room_map_generator::create(plan).error();
    };
    const sm::error two =
        refusal(rule_sets::with_rules(rule_sets::brief(), {sm::route_rule::count({"rest"}, sm::at_most(2))}));
    CHECK((two.code == sm::errc::impossible && two.option == "rules[5]"));
    CHECK(two.message.rfind(
              R"(no map can obey the 3rd rule (every: "rest") together with the 6th rule (count: "rest"),)",
              0) == 0);

    const sm::error one =
        refusal(rule_sets::with_rules(rule_sets::brief(), {sm::route_rule::every({"elite"}, 5)}));
    CHECK(one.message.rfind(R"(no map can obey the 6th rule (every: "elite"),)", 0) == 0);

    const sm::error first = refusal(rule_sets::with_rules(
        rule_sets::preset(), {sm::route_rule::every({"elite"}, 5), sm::route_rule::count({"shop"}, {2}),
                              sm::route_rule::count({"shop"}, {1})}));
    CHECK(first.message.rfind(R"(no map can obey the 1st rule (every: "elite"),)", 0) == 0);

    const sm::error kinds = refusal(rule_sets::preset({{"elite", {5}}, {"rest", {5}}, {"shop", {1}}}));
    CHECK(kinds.code == sm::errc::impossible);
    CHECK(kinds.message.find("shop") == std::string::npos);

    sm::room_map_options banned = rule_sets::preset({{"elite", {0}}});
    banned.kind("elite").per_map = sm::range{1, 2};
    CHECK(support::refuses_option(sm::room_map_generator::create(banned), sm::errc::impossible,
                                  "kinds[4].per_route",
                                  R"(per_map of kind "elite" together with per_route)"));

    const sm::error siblings = refusal(rule_sets::with_width(rule_sets::preset({{"shop", {0}}}), 1, {3, 5}));
    CHECK(siblings.message.rfind(R"(no map can obey siblings_differ together with per_route of kind "shop",)",
                                 0) == 0);
}

TEST_CASE("rules that no attempt meets are refused by create, and named") {
    // One shop cannot be on every route of a map that is three rooms wide, but no single route shows that.
    sm::room_map_options plan = rule_sets::with_rules(
        rule_sets::preset(), {sm::route_rule::count({"shop"}, {1}), sm::route_rule::apart({"elite"}, 3)});
    plan.kind("shop").per_map = sm::range{1};
    CHECK(support::refuses_option(sm::room_map_generator::create(plan), sm::errc::out_of_steps, "rules[0]",
                                  "shop"));
    CHECK(support::refuses_option(sm::generate_room_map(plan, sm::rng{1}), sm::errc::out_of_steps, "rules[0]",
                                  "shop"));
}
