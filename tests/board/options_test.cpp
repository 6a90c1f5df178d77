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
    const auto invalid = [](std::string_view option, std::string_view words,
                            void (*change)(sm::board_options&)) {
        return is_refused(classic_but(change), sm::errc::invalid_argument, option, words);
    };
    CHECK(invalid("columns", "columns is 0", [](auto& o) { o.columns = 0; }));
    CHECK(invalid("rows", "use 1 or more", [](auto& o) { o.rows = INT_MIN; }));
    CHECK(invalid("floor", "no cells", [](auto& o) { o.floor = sm::cell_mask{}; }));
    CHECK(invalid("margin", "margin is -1", [](auto& o) { o.margin = -1; }));
    CHECK(invalid("floor_variants", "is 0", [](auto& o) { o.floor_variants = 0; }));
    CHECK(invalid("wall_variants", "is 0", [](auto& o) { o.wall_variants = 0; }));
    CHECK(invalid("moves", "moves is 3", [](auto& o) { o.moves = static_cast<sm::movement>(3); }));
    CHECK(invalid("exit.place", "is 9", [](auto& o) { o.exit.place = static_cast<sm::exit_place>(9); }));
    CHECK(invalid("exit.steps", "is -1", [](auto& o) { o.exit = sm::exit_rule::at_least(-1); }));
    CHECK(invalid("exit.cell", "(8, 0) is outside", [](auto& o) { o.exit = sm::exit_rule::at({8, 0}); }));
    CHECK(invalid("start", "start (-1, 0) is outside", [](auto& o) { o.start = sm::point{-1, 0}; }));
    CHECK(invalid("keep_clear[1]", "(3, 8)", [](auto& o) { o.keep_clear = {{3, 3}, {3, 8}}; }));
    CHECK(invalid("cave.smoothing", "is -1",
                  [](auto& o) { o.cave.emplace(sm::cave_options{}).smoothing = -1; }));
    CHECK(invalid("dungeon.rows", "is 0", [](auto& o) { o.dungeon = sm::dungeon_options{30, 0}; }));
    CHECK(invalid("cave", "keep one",
                  [](auto& o) { (o = sm::dungeon_board_options()).cave = sm::cave_options{}; }));
    CHECK(invalid("columns", "set dungeon.columns",
                  [](auto& o) { (o = sm::dungeon_board_options()).columns = 99; }));

    CHECK(invalid("kinds[1].name", "same name", [](auto& o) { o.kinds[1].name = "wall"; }));
    CHECK(invalid("kinds[1].variants", "\"food\": variants is 0", [](auto& o) { o.kinds[1].variants = 0; }));
    CHECK(invalid("kinds[0].count", "count is 9 to 5", [](auto& o) { o.kinds[0].count = {9, 5}; }));
    CHECK(invalid("kinds[0].count", "count is -1 to 5", [](auto& o) { o.kinds[0].count = {-1, 5}; }));
    CHECK(invalid("kinds[0].density", "is 1.5", [](auto& o) { o.kinds[0].density = 1.5; }));
    CHECK(invalid("kinds[0].density", "is -0.1", [](auto& o) { o.kinds[0].density = -0.1; }));
    CHECK(invalid("kinds[0].density", "use 0 to 1", [](auto& o) { o.kinds[0].density = std::nan(""); }));
    CHECK(invalid("kinds[2].min_steps", "is -1", [](auto& o) { o.kinds[2].min_steps = -1; }));
    CHECK(invalid("kinds[2].spacing", "is -1", [](auto& o) { o.kinds[2].spacing = -1; }));
    CHECK(invalid("kinds[1].variant_weights", "has 3", [](auto& o) {
        o.kinds[1].variant_weights = {1, 2, 3};
    }));
    CHECK(invalid("kinds[1].variant_weights", "positive", [](auto& o) {
        o.kinds[1].variant_weights = {0, 0};
    }));
    CHECK(invalid("kinds[1].variant_weights", "is -1", [](auto& o) {
        o.kinds[1].variant_weights = {2, -1};
    }));
}

TEST_CASE("variant weights may add up to 32 bits") {
    sm::board_options options;
    options.kinds[1].variants = 3;
    options.kinds[1].variant_weights = {INT_MAX, INT_MAX, 1};
    require_sound(options, 3);
    options.kinds[1].variant_weights[2] = 2;
    CHECK(is_refused(options, sm::errc::too_large, "kinds[1].variant_weights", "add up to 4294967296"));
}

TEST_CASE("an error's advice suits its cause") {
    sm::board_options options = sm::dungeon_board_options();
    options.kind("chest").count = {1};
    CHECK(is_refused(options, sm::errc::out_of_steps, "kinds[3].spacing", "close to \"chest\", so add more"));
    options.kind("chest").count = sm::at_least(3);
    CHECK(is_refused(options, sm::errc::impossible, "kinds[2].count", "give count an upper end"));
    options = {};
    options.cave = sm::cave_options{3, 3};
    options.kinds.clear();
    CHECK(is_refused(options, sm::errc::out_of_steps, "cave", "make it larger"));
}

TEST_CASE("an error offers best_effort only to a kind that may have it") {
    const auto offers_it = [](std::string_view name) {
        sm::board_options options = sm::dungeon_board_options();
        options.kind("key").count = options.kind(name).count = {3};
        options.kind(name).spacing = 99;
        const sm::error error = sm::board_generator::create(options).error();
        CHECK(error.message.find(name) != std::string::npos);
        return error.message.find("best_effort") != std::string::npos;
    };
    CHECK(offers_it("torch"));
    CHECK_FALSE(offers_it("door"));
    CHECK_FALSE(offers_it("key"));
}

TEST_CASE("placement rules that make no sense, or could have no effect, are refused by name") {
    const auto invalid = [](std::string_view option, std::string_view words,
                            void (*change)(sm::object_kind&)) {
        sm::board_options options;
        options.kind("enemy").close_to = {{"food", 3}};
        change(options.kind("food"));
        return is_refused(options, sm::errc::invalid_argument, option, words);
    };
    CHECK(invalid("kinds[1].where", "is 8", [](auto& k) { k.where = static_cast<sm::spot>(8); }));
    CHECK(invalid("kinds[1].area", "the board is 8 x 8",
                  [](auto& k) { k.area = *sm::cell_mask::filled(8, 7); }));
    CHECK(invalid("kinds[1].close_to[0].kind", "the kinds are", [](auto& k) { k.close_to = {{"Wall", 2}}; }));
    CHECK(invalid("kinds[1].close_to[0].kind", "use group", [](auto& k) { k.close_to = {{"food", 2}}; }));
    CHECK(invalid("kinds[1].close_to[0].distance", "is 0", [](auto& k) { k.close_to = {{"wall", 0}}; }));
    CHECK(invalid("kinds[1].close_to", "back to itself", [](auto& k) { k.close_to = {{"enemy", 2}}; }));
    CHECK(invalid("kinds[1].away_from[0].distance", "use 2", [](auto& k) { k.away_from = {{"wall", 1}}; }));
    CHECK(invalid("kinds[1].group", "start it at 1", [](auto& k) { k.group = {0, 2}; }));
    CHECK(invalid("kinds[1].footprint", "one piece",
                  [](auto& k) { k.footprint = *sm::cell_mask::parse("#./.#"); }));
    CHECK(invalid("kinds[1].footprint", "one piece", [](auto& k) { k.footprint = sm::cell_mask{}; }));
    CHECK(invalid("kinds[1].approachable", "set blocks", [](auto& k) { k.approachable = true; }));
    CHECK(invalid("kinds[1].avoidable", "walked onto", [](auto& k) { k.avoidable = k.blocks = true; }));
    CHECK(invalid("kinds[1].guards_exit", "set opened_by", [](auto& k) { k.guards_exit = true; }));
    CHECK(invalid("kinds[1].opened_by", "no kind is called", [](auto& k) { k.opened_by = "key"; }));
    CHECK(invalid("kinds[1].opened_by", "is a blocker", [](auto& k) { k.opened_by = "wall"; }));
    CHECK(invalid("kinds[1].opened_by", "or a door", [](auto& k) { k.opened_by = "food"; }));
}

TEST_CASE("options past a limit are refused before the board is allocated") {
    const sm::board_options too_large[] = {classic_but([](auto& o) { o.columns = o.rows = 4097; }),
                                           classic_but([](auto& o) { o.rows = INT_MAX; }),
                                           {4096, 4096, 0, std::vector<sm::object_kind>(256)}};
    for (const sm::board_options& options : too_large) {
        bool refused = false;
        CHECK(support::measure_heap([&] {
                  refused = fails_with(sm::board_generator::create(options), sm::errc::too_large);
              }).peak_bytes < 2000);
        CHECK(refused);
    }
    require_sound({20, 20, 0, std::vector<sm::object_kind>(255)}, 3);
    require_sound(walled(4096, 2, 0.2), 1);
    require_sound(walled(3, 4096, 0.2), 1);
}

TEST_CASE("options are impossible when some count in range fits no board") {
    const auto impossible = [](const sm::board_options& options, std::string_view option,
                               std::string_view words) {
        return is_refused(options, sm::errc::impossible, option, words) &&
               support::refuses_option(sm::generate_board(options, sm::rng{1}), sm::errc::impossible, option);
    };
    CHECK(impossible({5, 5, 0, {{"coin", {99}}}}, "kinds[0].count",
                     "count asks for 99, but there is room for 23"));
    CHECK(impossible({5, 5}, "kinds[1].count", "\"food\": count asks for up to 5, but there is room for 0"));
    CHECK(impossible({8, 8, 1, {{"coin", sm::at_least(0)}}}, "kinds[0].count",
                     "0 or more, but there is room for 36"));
    CHECK(impossible({8, 8, INT_MAX}, "kinds[0].count", "\"wall\""));
    CHECK(impossible({1, 1, 0, {}}, "columns", "at least 2"));
    CHECK(impossible({1, 9, 0, {{"wall", {1}, true}}}, "kinds[0].count", "room for 0 beside a way"));

    sm::board_options tiny{4, 4, 0, {{"enemy", {1}}}};
    tiny.kinds[0].min_steps = 10;
    CHECK(impossible(tiny, "kinds[0].min_steps", "count asks for 1, but there is room for 0"));
    tiny.kinds[0] = {"enemy", {2}};
    tiny.kinds[0].spacing = INT_MAX;
    CHECK(impossible(tiny, "kinds[0].spacing", "room for 1"));
    tiny.kinds[0] = {"enemy"};
    tiny.kinds[0].where = sm::spot::dead_end;
    CHECK(impossible(tiny, "kinds[0].where", "room for 0"));
    tiny.kinds = {{"chest", {0, 1}}, {"guard"}};
    tiny.kinds[1].close_to = {{"chest", 2}};
    CHECK(impossible(tiny, "kinds[1].close_to", "whose count can be 0"));
    tiny.kinds = {{"key"}, {"door", {1, 2}}};
    tiny.kinds[1].opened_by = "key";
    CHECK(impossible(tiny, "kinds[0].count", "there can be 2 doors"));
    tiny.kinds = {};
    tiny.exit = sm::exit_rule::at_least(7);
    CHECK(impossible(tiny, "exit.steps", "more than 6 steps"));

    CHECK(impossible(classic_but([](auto& o) { o.start = sm::point{7, 7}; }), "exit", "which is the start"));
    sm::board_options split = on_floor("##.#/##.#");
    CHECK(impossible(split, "exit", "(3, 1), which the start cannot reach"));
    split.exit = sm::exit_rule::at({3, 0});
    CHECK(impossible(split, "exit.cell", "(3, 0), which the start cannot reach"));
    sm::board_options rock = on_floor("../..");
    rock.start = std::nullopt;
    CHECK(impossible(rock, "floor", "has 0 cells"));
}

TEST_CASE("options that work too rarely name the rule that failed most") {
    const auto too_rare = [](const sm::board_options& options, std::string_view option,
                             std::string_view words) {
        return is_refused(options, sm::errc::out_of_steps, option, words);
    };
    CHECK(too_rare(classic_but([](auto& o) { o.exit = sm::exit_rule::at_least(40); }), "exit.steps",
                   "fewer steps"));
    CHECK(
        too_rare(classic_but([](auto& o) { o.kinds[2].min_steps = 40; }), "kinds[2].min_steps", "\"enemy\""));
    CHECK(too_rare(classic_but([](auto& o) {
                       o.kinds[2].away_from = {{"wall", 9}};
                   }),
                   "kinds[2].away_from", ""));
    sm::board_options field{9, 9, 0, {{"key"}, {"door"}}};
    field.kinds[1].opened_by = "key";
    CHECK(too_rare(field, "kinds[1].opened_by", "only way through"));
    CHECK(support::refuses_option(sm::generate_board(field, sm::rng{1}), sm::errc::out_of_steps,
                                  "kinds[1].opened_by"));
}

TEST_CASE("a cave alone makes a board, with the start and the exit near their corners") {
    sm::board_options options;
    options.floor = *sm::parse_floor("#########/##......#/#.......#/#.......#/##.....##/#########");
    for_each_board(options, 50, [](const sm::board& board) {
        CHECK(board.start().x + board.start().y == 3);
        CHECK(board.exit().x + board.exit().y == 11);
    });
    options.start = sm::point{1, 0};
    CHECK(is_refused(options, sm::errc::invalid_argument, "start", "(1, 0), which is not on the floor"));
}

TEST_CASE("extreme values that can be met are met") {
    sm::board_options options{9, 7, 0, {{"wall", {3}, true, INT_MAX}, {"coin", sm::at_least(0)}, {"boss"}}};
    options.floor_variants = options.wall_variants = options.kinds[2].spacing = INT_MAX;
    options.kinds[1].best_effort = true;
    options.kinds.push_back(options.kinds[1]);
    options.kinds[3].name = "rock";
    options.kinds[3].blocks = true;
    options.kinds[3].min_steps = INT_MAX;
    options.exit = sm::exit_rule::at_least(0);
    require_sound(options, 50);
    require_sound({2, 1, 0, {}}, 1);
    require_sound({3, 3, INT_MAX, {{"nothing", {0}}, by_density("all", 1, true)}}, 1);
}

} // namespace board_tests
