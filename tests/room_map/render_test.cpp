#include "fixtures.hpp"

#include <seedmason/render/room_map.hpp>

#include <set>

namespace {

/// One entrance, a fork of three, and a boss.
sm::room_map fork_map(const std::string& boss = "boss") {
    sm::room_map_options plan = rule_sets::with_layers(rule_sets::with_width({}, 1, {3}), 3);
    plan.kinds = {{"event"}, {"elite"}, {boss}};
    plan.overrides = {{0, {"event"}}, {1, {"event", "elite", "elite"}}, {2, {boss}}};
    plan.jitter = {};
    plan.boss_rise = 0;
    return map_of(plan);
}

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

/// The number in the first attribute called `name` after `after`.
double svg_value(const std::string& svg, const std::string& after, const std::string& name) {
    return std::stod(svg.substr(svg.find(" " + name + "=\"", svg.find(after)) + name.size() + 3, 12));
}

sm::vec2 drawn_at(const std::string& svg, int id) {
    const std::string group = "data-room=\"" + std::to_string(id) + '"';
    return {svg_value(svg, group, "cx"), svg_value(svg, group, "cy")};
}

constexpr sm::direction all_directions[] = {sm::direction::minus_y, sm::direction::plus_y,
                                            sm::direction::plus_x, sm::direction::minus_x};

} // namespace

TEST_CASE("text shows kinds, links, progress and a legend") {
    sm::room_progress run{fork_map()};
    REQUIRE((run.move_to(0) && run.move_to(1)));
    CHECK(sm::to_text(run) == "            (B)\n"
                              "         ___/|\\___\n"
                              "        /    |    \\\n"
                              "      [E]    *     *\n"
                              "        \\___ | ___/\n"
                              "            \\|/\n"
                              "            [E]\n"
                              "\n"
                              "E event  L elite  B boss\n"
                              "[ ] visited  ( ) available  * cut off\n");
    CHECK(sm::to_text(run.map(), sm::direction::plus_x) == "     .-E-.\n"
                                                           "     |   |\n"
                                                           " E-.-'-L-'-.-B\n"
                                                           "   |       |\n"
                                                           "   '---L---'\n"
                                                           "\n"
                                                           "E event  L elite  B boss\n");
}

TEST_CASE("every room is drawn, inside the picture, in every direction") {
    for (const sm::room_map_options& plan : {sm::room_map_options{}, rule_sets::with_width({}, 1, {1}),
                                             rule_sets::with_width({}, 30, {1, 30})}) {
        const sm::room_map map = map_of(plan);
        for (const sm::direction climb : all_directions) {
            CHECK(occurrences(sm::to_text(map, climb), "o") == map.room_count());
            const std::string svg = sm::to_svg(map, climb);
            const sm::vec2 size{svg_value(svg, "<svg", "width"), svg_value(svg, "<svg", "height")};
            for (int id = 0; id < map.room_count(); ++id) {
                const sm::vec2 centre = drawn_at(svg, id);
                REQUIRE((centre.x > 21 && centre.y > 21 && centre.x < size.x - 21 && centre.y < size.y - 21));
            }
        }
    }
}

TEST_CASE("the boss is drawn on the side that the direction names") {
    const auto rise = [](sm::direction climb) {
        const std::string svg = sm::to_svg(fork_map(), climb);
        return sm::vec2{drawn_at(svg, 4).x - drawn_at(svg, 0).x, drawn_at(svg, 4).y - drawn_at(svg, 0).y};
    };
    CHECK(rise(sm::direction::minus_y) == sm::vec2{0, -116});
    CHECK(rise(sm::direction::plus_y) == sm::vec2{0, 116});
    CHECK(rise(sm::direction::plus_x) == sm::vec2{116, 0});
    CHECK(rise(sm::direction::minus_x) == sm::vec2{-116, 0});
}

TEST_CASE("a high boss neither squashes the layers nor makes the picture endless") {
    sm::room_map_options plan = rule_sets::with_layers({}, 6);
    plan.spacing.y = 16;
    plan.jitter.y = 0;
    const sm::room_map map = map_of(plan);
    const std::string svg = sm::to_svg(map);
    CHECK(drawn_at(svg, 0).y - drawn_at(svg, map.layer(1).front()).y > 50);
    plan.boss_rise = 1'000'000'000;
    CHECK(svg_value(sm::to_svg(map_of(plan)), "<svg", "height") < 1000);
}

TEST_CASE("the picture has each link once, a legend, and progress only when given") {
    sm::room_progress run{fork_map()};
    REQUIRE((run.move_to(0) && run.move_to(1)));
    const std::string plain = sm::to_svg(run.map());
    const std::string walked = sm::to_svg(run);
    CHECK(occurrences(plain, "<line") == 6);
    CHECK(occurrences(walked, "<line") == 6);
    CHECK(occurrences(plain, ">elite</text>") == 1);
    CHECK(occurrences(plain, ">visited<") == 0);
    CHECK(occurrences(walked, ">visited<") == 1);
}

TEST_CASE("a kind's name stays text") {
    const std::string svg = sm::to_svg(fork_map("<b>&\""));
    CHECK(occurrences(svg, "<b>") == 0);
    CHECK(occurrences(svg, "&lt;b&gt;&amp;&quot;") == 2);
}

TEST_CASE("32 kinds get 32 letters, and an empty map is drawn as nothing") {
    const std::string letters = sm::detail::room_kind_letters(map_of(rule_sets::many_kinds()));
    CHECK(std::set<char>(letters.begin(), letters.end()).size() == 32);
    CHECK(sm::to_text(sm::room_map{}).empty());
    CHECK(occurrences(sm::to_svg(sm::room_map{}), "<circle") == 0);
}
