#include "helpers.hpp"

namespace {

int count_of(std::string_view part, std::string_view text) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("Text shows pieces as letters, top row first") {
    CHECK(sm::to_text(shape_of("##./.##")) == "##.\n.##\n");
    const sm::cell_mask region = *sm::cell_mask::parse("##./###");
    const std::vector<sm::pack_item> items{{shape_of("####")}, {shape_of("##")}};
    CHECK(sm::to_text(region, items, {{std::nullopt, sm::pose{{0, 0}, 1}}, 1, true}) == "B. \nB..\n");
    const std::vector<sm::tile_piece> pieces{{shape_of("##")}, {shape_of("###")}};
    CHECK(sm::to_text(region, pieces, {{1, {{0, 0}}}, {0, {{0, 1}}}}) == "BB \nAAA\n");
    CHECK(sm::to_text(sm::puzzle{region, pieces, {{0, {{0, 1}}}, {1, {{0, 0}}}}}) == "AA \nBBB\n");
}

TEST_CASE("Drawing a result with the wrong inputs stops") {
    const sm::cell_mask region = *sm::cell_mask::parse("##");
    const std::vector<sm::tile_piece> pieces{{shape_of("##")}};
    CHECK_STOPS(sm::to_text(region, pieces, {{1, {}}}));
    CHECK_STOPS(sm::to_text(region, pieces, {{0, {{1, 0}}}}));
    CHECK_STOPS(sm::to_svg(region, std::vector<sm::pack_item>(1), sm::packing{}));
}

TEST_CASE("An outline has a loop for each boundary, and a curve for each corner") {
    for (const auto& [text, loops, corners] :
         {std::tuple{"#", 1, 4}, std::tuple{"##./.##", 1, 8}, std::tuple{"###/#.#/###", 2, 8},
          std::tuple{"##./#.#/###", 1, 10}}) {
        const std::string svg = sm::to_svg(shape_of(text));
        CHECK(count_of("Z", svg) == loops);
        CHECK(count_of("Q", svg) == corners);
    }
}

TEST_CASE("A picture has an outline for each item, and a slot for each free cell") {
    sm::rng rng{2};
    sm::inventory bag = cluttered_bag(holed_region(9, 7, 4, rng), 9, {1, 5}, rng);
    const std::string unlocked = sm::to_svg(bag);
    CHECK(count_of("Z\"", unlocked) == static_cast<int>(bag.items().size()));
    CHECK(count_of("<rect", unlocked) == 1 + bag.free_cells().count());
    bag.set_locked(bag.items()[0].id).value();
    CHECK(count_of("<path", sm::to_svg(bag)) == count_of("<path", unlocked) + 1);

    const std::vector<sm::pack_item> items(3, {shape_of("##/##")});
    const sm::cell_mask region = *sm::cell_mask::filled(3, 2);
    CHECK(count_of("Z\"", sm::to_svg(region, items, *sm::pack_best(region, items))) == 3);
}

TEST_CASE("A picture letters each piece, and captions those that were left out") {
    CHECK(sm::piece_label(0) + sm::piece_label(61) + sm::piece_label(62) + sm::piece_label(sm::item_id{2}) ==
          "A9A2B");
    const sm::cell_mask region = *sm::cell_mask::filled(8, 8);
    for (const int count : {64, 70}) {
        const std::vector<sm::pack_item> items(static_cast<std::size_t>(count));
        const std::string svg = sm::to_svg(region, items, *sm::pack_best(region, items));
        for (std::size_t index = 0; index < items.size(); ++index) {
            CHECK(count_of('>' + sm::piece_label(index) + "</text>", svg) == 1);
        }
        CHECK(count_of("Left out", svg) == (count > 64 ? 1 : 0));
    }
}

TEST_CASE("Items share a colour exactly when they share a tag") {
    sm::inventory bag = bag_of(5, 1);
    for (const std::uint32_t tag : {100U, 400U, 100U, 4U, 400U}) {
        REQUIRE(bag.place({}, *sm::first_free_pose(bag, {}), tag));
    }
    const std::string svg = sm::to_svg(bag);
    std::vector<std::string> colours;
    for (auto at = svg.find("Z\" fill="); at != std::string::npos; at = svg.find("Z\" fill=", at + 1)) {
        colours.push_back(svg.substr(at + 9, 7));
    }
    REQUIRE(colours.size() == 5);
    CHECK((colours[0] == colours[2] && colours[1] == colours[4]));
    CHECK(std::set(colours.begin(), colours.end()).size() == 3);
}
