#include "helpers.hpp"

TEST_CASE("A shape is the same from text, cells, a mask or a rectangle") {
    const sm::polyomino z = shape_of("##./.##");
    CHECK(naive::cells_of(z) == naive::cell_set{{0, 1}, {1, 1}, {1, 0}, {2, 0}});
    CHECK((z.width() == 3 && z.height() == 2 && z.size() == 4));
    CHECK(*sm::polyomino::from_cells({{-5, 8}, {-4, 8}, {-4, 7}, {-3, 7}, {-4, 8}}) == z);
    CHECK(*sm::polyomino::from_mask(*sm::cell_mask::parse("...../.##../..##./.....")) == z);
    CHECK(*sm::polyomino::rectangle(3, 2) == shape_of("###/###"));
    CHECK(sm::polyomino::rectangle(32, 32)->size() == 1024);
    CHECK(*sm::polyomino::from_cells({{INT_MAX, INT_MIN}}) == sm::polyomino{});
    CHECK(shape_of(sm::to_text(z)) == z);
}

TEST_CASE("Shapes parse as people type them") {
    for (const char* text :
         {"##.\r\n.##\r\n", "\xEF\xBB\xBF##./.##", "\n\n##.\n.##\n\n", "\n    ##.\n    .##\n  ",
          "##.  \n.##  ", "XX./.xx", "110/011", "1,1,0\n0,1,1", "1 1 0\n0 1 1", "## \n ##", "##/.##"}) {
        INFO(text);
        CHECK(shape_of(text) == shape_of("##./.##"));
    }
}

TEST_CASE("What is not a polyomino is refused") {
    CHECK(fails_with(sm::polyomino::parse("#./.#"), sm::errc::invalid_argument, "2 separate parts"));
    CHECK(fails_with(sm::polyomino::parse("../.."), sm::errc::invalid_argument, "no cells"));
    CHECK(fails_with(sm::polyomino::parse("#?"), sm::errc::invalid_text));
    CHECK(fails_with(sm::polyomino::parse(std::string(33, '#')), sm::errc::too_large, "33 x 1"));
    CHECK(fails_with(sm::polyomino::from_cells({}), sm::errc::invalid_argument));
    CHECK(fails_with(sm::polyomino::from_cells({{INT_MIN, 0}, {INT_MAX, 0}}), sm::errc::too_large));
    for (const int side : {0, -1, INT_MIN}) {
        CHECK(fails_with(sm::polyomino::rectangle(side, 2), sm::errc::invalid_argument));
    }
    CHECK(fails_with(sm::polyomino::rectangle(2, INT_MAX), sm::errc::too_large));
    CHECK_STOPS(sm::polyomino{}.row_bits(32));
}

TEST_CASE("A pose mirrors first, then turns clockwise") {
    const sm::polyomino l = shape_of("#./#./##");
    CHECK(l.oriented({{}, 1}) == shape_of("###/#.."));
    CHECK(l.oriented({{}, -1}) == shape_of("..#/###"));
    CHECK(l.oriented({{}, 0, true}) == shape_of(".#/.#/##"));
    CHECK(l.oriented({{}, 1, true}) == shape_of("#../###"));
    CHECK(l.oriented({{}, INT_MIN}) == l);
    CHECK(sm::pose{{1, 2}, -1} == sm::pose{{1, 2}, 3});
}

TEST_CASE("Cells, mappings and turns agree with plain geometry") {
    sm::rng rng{1};
    for (int trial = 0; trial < 1000; ++trial) {
        const sm::polyomino shape = *sm::random_polyomino(rng.between(1, trial % 100 == 0 ? 1024 : 12), rng);
        const sm::pose at{{rng.between(-50, 50), rng.between(-50, 50)}, rng.between(-9, 9), rng.chance(0.5)};
        naive::cell_set covered;
        for (const sm::point cell : shape.cells_at(at)) {
            REQUIRE(covered.insert({cell.x, cell.y}).second);
        }
        REQUIRE(covered == naive::cells_of(shape, at));

        const sm::point local{rng.between(-40, 40), rng.between(-40, 40)};
        const sm::point held = shape.to_grid(local, at);
        REQUIRE(naive::carry(naive::cells_of(shape), {{local.x, local.y}}, at) ==
                naive::cell_set{{held.x, held.y}});
        REQUIRE(shape.to_local(held, at) == local);

        const int turns = rng.between(-5, 5);
        naive::cell_set turned;
        for (const auto& [x, y] : covered) {
            const naive::cell arm = naive::swing({x - held.x, y - held.y}, {{}, turns});
            turned.insert({held.x + arm.first, held.y + arm.second});
        }
        REQUIRE(naive::cells_of(shape, shape.turned_about(at, held, turns)) == turned);
    }
}

TEST_CASE("Coordinates stop at the ends of int") {
    const sm::polyomino domino = shape_of("##");
    for (const sm::point cell : domino.cells_at({{INT_MAX, INT_MIN}})) {
        CHECK(cell == sm::point{INT_MAX, INT_MIN});
    }
    CHECK(domino.to_grid({INT_MIN, INT_MAX}, {{INT_MIN, INT_MAX}}) == sm::point{INT_MIN, INT_MAX});
    CHECK(domino.to_local({INT_MIN, 0}, {{INT_MAX, 0}}) == sm::point{INT_MIN, 0});
    CHECK(domino.turned_about({{INT_MAX, INT_MAX}}, {INT_MAX, INT_MAX}, INT_MAX).turns == 3);
}

TEST_CASE("Orientations are distinct and complete, and share one canonical form") {
    for (const sm::polyomino& shape : *sm::fixed_polyominoes(6)) {
        for (const sm::motion allowed : every_motion) {
            std::set<naive::cell_set> seen;
            for (const sm::orientation& way : sm::orientations(shape, allowed)) {
                REQUIRE(naive::cells_of(way.shape) == naive::cells_of(shape, way.at({})));
                REQUIRE(seen.insert(naive::cells_of(way.shape)).second);
                REQUIRE(sm::canonical(way.shape, allowed) == sm::canonical(shape, allowed));
            }
            REQUIRE(seen == naive::images_of(naive::cells_of(shape), allowed));
            REQUIRE(seen.count(naive::cells_of(sm::canonical(shape, allowed))) == 1);
            REQUIRE(sm::orientations(shape, allowed)[0].shape == shape);
        }
    }
    CHECK_STOPS(sm::orientations(shape_of("##"))[2]);
}

TEST_CASE("Using a shape allocates nothing") {
    const sm::polyomino shape = shape_of(".##/##./.#.");
    int sum = 0;
    CHECK(support::count_allocations([&] {
              for (const sm::orientation& way : sm::orientations(shape, sm::motion::rotate_and_mirror)) {
                  for (const sm::point cell : shape.cells_at(way.at({0, 0}))) {
                      sum += cell.x;
                  }
              }
              sum += sm::random_polyomino(100, sm::rng{1})->size();
          }) == 0);
    CHECK(sum == 8 * 5 + 100);
}
