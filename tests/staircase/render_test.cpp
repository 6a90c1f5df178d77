#include "../support/test.hpp"

#include "samples.hpp"

#include <seedmason/render/staircase.hpp>

namespace {

namespace sm = seedmason;
using namespace staircase_samples;

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

sm::staircase stairs_with_item(const std::string& name) {
    sm::staircase_options options = edge_to_edge(3);
    options.stages[0].items = {{name}};
    options.stages[0].item_chance = 1;
    options.stages[0].item_gap = 2;
    return *sm::staircase::create(options);
}

} // namespace

TEST_CASE("text has the top row first, and an item's first letter") {
    for (const auto& [name, symbol] :
         {std::pair{"coin", "c"}, {"", "*"}, {"\n", "*"}, {"#", "*"}, {"\xC3\xA9", "*"}}) {
        sm::staircase stairs = stairs_with_item(name);
        const std::vector<sm::brick> bricks = climb(stairs, 1, 4);
        CHECK(sm::to_text(stairs, bricks) == ".#.\n.." + std::string{symbol} + "\n.#.\n#..\n");
    }
    CHECK(sm::to_text(sm::staircase{}, {}).empty());
}

TEST_CASE("the SVG draws each brick and item, and a name stays text") {
    sm::staircase stairs = stairs_with_item("<b>&\"");
    const std::vector<sm::brick> bricks = climb(stairs, 1, 9);
    const std::string svg = sm::to_svg(stairs, bricks);
    CHECK(occurrences(svg, "height=\"18\"") == 9);
    CHECK(occurrences(svg, "a6 6 0 0 0 12 0") == 3 + 1);
    CHECK(occurrences(svg, ">&lt;b&gt;&amp;&quot;</text>") == 1);
    CHECK(occurrences(svg, "<b>") == 0);
}

TEST_CASE("the SVG's size follows the bricks, not the columns or the row") {
    sm::staircase stairs = *sm::staircase::create({sm::max_staircase_columns});
    stairs.skip_to(sm::max_staircase_row).value();
    const std::vector<sm::brick> bricks = climb(stairs, 1, 10);
    CHECK(sm::to_svg(stairs, bricks).size() < 4000);
    CHECK(occurrences(sm::to_svg(stairs, {}), "</svg>") == 1);
}

TEST_CASE("a brick of another staircase stops the renderers") {
    const sm::staircase stairs;
    for (const sm::brick& stray : {sm::brick{6}, sm::brick{-1}, sm::brick{0, 1, 0, 0, 0}}) {
        CHECK_STOPS(sm::to_text(stairs, {&stray, 1}));
        CHECK_STOPS(sm::to_svg(stairs, {&stray, 1}));
    }
}
