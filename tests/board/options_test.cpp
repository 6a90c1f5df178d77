#include "expect.hpp"

#include "../support/allocations.hpp"

#include <climits>
#include <limits>

namespace board_tests {

template <class Change>
sm::board_options classic_but(Change change) {
    sm::board_options options;
    change(options);
    return options;
}

TEST_CASE("options that make no sense are refused by name") {
    const auto invalid = [](std::string_view words, void (*change)(sm::board_options&)) {
        return is_refused(classic_but(change), sm::errc::invalid_argument, words);
    };
    CHECK(invalid("columns x rows is 0 x 8", [](auto& o) { o.columns = 0; }));
    CHECK(invalid("8 x -2147483648", [](auto& o) { o.rows = INT_MIN; }));
    CHECK(invalid("floor is 0 x 0", [](auto& o) { o.floor = sm::cell_mask{}; }));
    CHECK(invalid("margin is -1", [](auto& o) { o.margin = -1; }));
    CHECK(invalid("floor_variants is 0", [](auto& o) { o.floor_variants = 0; }));
    CHECK(invalid("wall_variants is 0", [](auto& o) { o.wall_variants = 0; }));
    CHECK(invalid("moves is 2", [](auto& o) { o.moves = static_cast<sm::movement>(2); }));
    CHECK(invalid("exit.place is 9", [](auto& o) { o.exit.place = static_cast<sm::exit_place>(9); }));
    CHECK(invalid("exit.steps is -1", [](auto& o) { o.exit = sm::exit_rule::at_least(-1); }));
    CHECK(invalid("exit is (8, 0)", [](auto& o) { o.exit = sm::exit_rule::at({8, 0}); }));
    CHECK(invalid("start is (-1, 0)", [](auto& o) { o.start = sm::point{-1, 0}; }));
    CHECK(invalid("keep_clear holds (3, 8)", [](auto& o) { o.keep_clear = {{3, 3}, {3, 8}}; }));

    CHECK(invalid("\"food\": variants is 0", [](auto& o) { o.kinds[1].variants = 0; }));
    CHECK(invalid("\"wall\": count is 9 to 5", [](auto& o) { o.kinds[0].count = {9, 5}; }));
    CHECK(invalid("\"wall\": count is -1 to 5", [](auto& o) { o.kinds[0].count = {-1, 5}; }));
    CHECK(invalid("\"wall\": density is 1.5", [](auto& o) { o.kinds[0].density = 1.5; }));
    CHECK(invalid("\"wall\": density", [](auto& o) { o.kinds[0].density = -0.1; }));
    CHECK(invalid("\"wall\": density", [](auto& o) { o.kinds[0].density = std::nan(""); }));
    CHECK(invalid("\"enemy\": min_steps is -1", [](auto& o) { o.kinds[2].min_steps = -1; }));
    CHECK(invalid("\"enemy\": spacing is -1", [](auto& o) { o.kinds[2].spacing = -1; }));
    CHECK(invalid("\"food\": variant_weights has 3", [](auto& o) {
        o.kinds[1].variant_weights = {1, 2, 3};
    }));
    CHECK(invalid("\"food\": variant_weights", [](auto& o) { o.kinds[1].variant_weights = {0, 0}; }));
    CHECK(invalid("\"food\": variant_weights", [](auto& o) { o.kinds[1].variant_weights = {2, -1}; }));
}

TEST_CASE("options past a limit are refused before the board is allocated") {
    const sm::board_options too_large[] = {classic_but([](auto& o) { o.columns = o.rows = 4097; }),
                                           classic_but([](auto& o) { o.rows = INT_MAX; }),
                                           {4096, 4096, 0, std::vector<sm::object_kind>(256)}};
    for (const sm::board_options& options : too_large) {
        bool refused = false;
        CHECK(support::measure_heap([&] {
                  refused = is_refused(options, sm::errc::too_large, "");
              }).peak_bytes < 2000);
        CHECK(refused);
    }
    require_sound({20, 20, 0, std::vector<sm::object_kind>(255)}, 3);
    require_sound(walled(4096, 2, 0.2), 1);
    require_sound(walled(3, 4096, 0.2), 1);
}

TEST_CASE("options that some seed could not meet are refused for all") {
    const auto impossible = [](const sm::board_options& options, std::string_view words) {
        return is_refused(options, sm::errc::impossible, words);
    };
    CHECK(impossible({5, 5, 0, {{"coin", {99}}}}, "\"coin\": count can be 99, but only 23"));
    CHECK(impossible({5, 5}, "\"food\": count can be 5, but only 0"));
    CHECK(impossible({8, 8, 1, {{"coin", sm::at_least(0)}}}, "only 36"));
    CHECK(impossible({8, 8, INT_MAX}, "\"wall\""));
    CHECK(impossible({1, 1, 0, {}}, "at least 2"));
    CHECK(
        impossible({1, 9, 0, {{"wall", {0, 1}, true}}}, "only 0 are sure to fit and leave every free cell"));

    sm::board_options tiny{4, 4, 0, {{"enemy", {1}}}};
    tiny.kinds[0].min_steps = 10;
    CHECK(impossible(tiny, "\"enemy\": count can be 1, but only 0 are sure to fit with min_steps 10"));
    tiny.kinds[0] = {"enemy", {2}};
    tiny.kinds[0].spacing = INT_MAX;
    CHECK(impossible(tiny, "only 1 are sure to fit with spacing 2147483647"));

    CHECK(
        impossible(classic_but([](auto& o) { o.exit = sm::exit_rule::at_least(15); }), "more than 14 steps"));
    CHECK(impossible(classic_but([](auto& o) { o.start = sm::point{7, 7}; }), "which is the start"));
    CHECK(impossible(on_floor("##.#/##.#"), "exit is (3, 1), which the start cannot reach"));
    CHECK(is_refused(on_floor("###/.##"), sm::errc::invalid_argument,
                     "start is (0, 0), which is not on the floor"));
    sm::board_options rock = on_floor("../..");
    rock.start = std::nullopt;
    CHECK(impossible(rock, "has 0 cells"));
}

TEST_CASE("extreme values that can be met are met") {
    sm::board_options options{9, 7, 0, {{"wall", {3}, true, INT_MAX}, {"coin", sm::at_least(0)}, {"boss"}}};
    options.floor_variants = options.wall_variants = options.kinds[2].spacing = INT_MAX;
    options.kinds[1].best_effort = true;
    options.kinds.push_back(options.kinds[1]);
    options.kinds[3].blocks = true;
    options.kinds[3].min_steps = INT_MAX;
    options.exit = sm::exit_rule::at_least(0);
    require_sound(options, 50);
    require_sound({2, 1, 0, {}}, 1);
    require_sound({3, 3, INT_MAX, {{"nothing", {0}}, by_density("all", 1, true)}}, 1);
}

} // namespace board_tests
