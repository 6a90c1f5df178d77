#include "expect.hpp"

namespace board_tests {

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

TEST_CASE("a board's text has the top row first, and a letter for each kind") {
    sm::board_options options = on_floor("#.#/###");
    options.kinds = {{"wall", {1}, true}, {"Wolf", {1}}, {"wine", {3}}, {"", {0}}};
    options.kinds[1].min_steps = 2;
    options.kinds[2].best_effort = true;
    CHECK(to_text(*sm::generate_board(options, sm::rng{1})) ==
          "#####\n"
          "#W#>#\n"
          "#@iw#\n"
          "#####\n"
          "@ start, > exit, W wall 1, w Wolf 1, i wine 1 of 3, a  0\n");
}

TEST_CASE("a board's picture shows every object, and names stay text") {
    const auto board = sm::generate_board({9, 6, 0, {{"wall", {7}, true}, {"<b>&\"", {4}}}}, sm::rng{1});
    const std::string svg = to_svg(*board);
    CHECK(occurrences(svg, "width=\"17\"") == 7 + 1);
    CHECK(occurrences(svg, ">b</text>") == 4 + 1);
    CHECK(occurrences(svg, "h16v-16") == 11 * 8);
    CHECK(occurrences(svg, "&lt;b&gt;&amp;&quot; 4") == 1);
    CHECK(occurrences(svg, "<b>") == 0);
    CHECK(occurrences(svg, "<g ") == occurrences(svg, "</g>"));
}

TEST_CASE("a picture shows doors, keys, footprints and well-known kinds in their own ways") {
    sm::board_options options = sm::dungeon_board_options();
    options.kind("key").name = options.kind("door").opened_by = "lever";
    const auto board = sm::generate_board(options, sm::rng{1});
    const std::string svg = to_svg(*board);
    const auto drawn = [&](const char* name) {
        const int kind = *board->find_kind(name);
        return occurrences(svg, std::string{sm::detail::icon_of(*board, kind)->shape}) -
               board->kinds()[kind].placed;
    };
    for (const char* name : {"door", "lever", "chest", "guard", "torch", "rat", "trap"}) {
        CHECK(drawn(name) == 1); // The one in the legend.
    }
    CHECK(occurrences(svg, "stroke-width=\"8\"") == board->kinds()[*board->find_kind("tomb")].placed);
    CHECK(*sm::parse_floor(to_text(*board)) == board->floor());
}

TEST_CASE("each lock has its own colour, and the first is gold") {
    sm::board_options options = sm::dungeon_board_options();
    options.kinds = {{"iron key"}, {"gate"}, {"iron door"}, {"hatch"}, {"key", {2}}};
    options.kind("gate").opened_by = options.kind("hatch").opened_by = "key";
    options.kind("iron door").opened_by = "iron key";
    const std::string svg = to_svg(*sm::generate_board(options, sm::rng{1}));
    const auto drawn = [&](const sm::detail::board_icon& icon, const char* colour) {
        return occurrences(svg, std::string{icon.shape} + "\" fill=\"" + colour);
    };
    // Each kind is in the legend too.
    CHECK(drawn(sm::detail::door_icon, "#f6c453") == 2 + 2);
    CHECK(drawn(sm::detail::key_icon, "#f6c453") == 2 + 1);
    CHECK(drawn(sm::detail::door_icon, "#c3cde3") == 1 + 1);
    CHECK(drawn(sm::detail::key_icon, "#c3cde3") == 1 + 1);
}

} // namespace board_tests
