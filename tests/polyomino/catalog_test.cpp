#include "helpers.hpp"

TEST_CASE("Catalogues have the published counts") {
    const std::vector<std::size_t> free{1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655};
    const std::vector<std::size_t> one_sided{1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189};
    const std::vector<std::size_t> fixed{1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446};
    for (std::size_t index = 0; index < 10; ++index) {
        const int cells = static_cast<int>(index) + 1;
        CHECK(sm::free_polyominoes(cells)->size() == free[index]);
        CHECK(sm::one_sided_polyominoes(cells)->size() == one_sided[index]);
        CHECK(sm::fixed_polyominoes(cells)->size() == fixed[index]);
    }
}

TEST_CASE("The largest catalogue has the published count", "[.soak]") {
    CHECK(sm::fixed_polyominoes(sm::max_catalog_cells)->size() == 505'861);
}

TEST_CASE("A catalogue's shapes are connected, of the right size and all different") {
    const std::array catalogs{*sm::fixed_polyominoes(7), *sm::one_sided_polyominoes(7),
                              *sm::free_polyominoes(7)};
    for (std::size_t index = 0; index < catalogs.size(); ++index) {
        std::set<std::set<naive::cell_set>> classes;
        for (const sm::polyomino& shape : catalogs[index]) {
            const naive::cell_set cells = naive::cells_of(shape);
            REQUIRE(cells.size() == 7);
            REQUIRE(naive::connected_parts(cells).size() == 1);
            REQUIRE(classes.insert(naive::images_of(cells, every_motion[index])).second);
        }
    }
}

TEST_CASE("The lettered sets are the one-sided tetrominoes and the free pentominoes") {
    const auto canonical_forms = [](std::vector<sm::polyomino> shapes, sm::motion allowed) {
        for (sm::polyomino& shape : shapes) {
            shape = sm::canonical(shape, allowed);
        }
        std::sort(shapes.begin(), shapes.end());
        return shapes;
    };
    CHECK(canonical_forms(sm::tetrominoes(), sm::motion::rotate) == *sm::one_sided_polyominoes(4));
    CHECK(canonical_forms(sm::pentominoes(), sm::motion::rotate_and_mirror) == *sm::free_polyominoes(5));
    CHECK(*sm::tetromino('L') == shape_of("#./#./##").oriented({{}, -1}));
    CHECK(*sm::tetromino('s') == shape_of(".##/##."));
    CHECK(*sm::pentomino('X') == shape_of(".#./###/.#."));
    CHECK(*sm::pentomino('u') == sm::pentominoes()[sm::pentomino_letters.find('U')]);
    CHECK(fails_with(sm::tetromino('X'), sm::errc::not_found, "IJLOSTZ"));
    CHECK(fails_with(sm::pentomino('\0'), sm::errc::not_found));
}

TEST_CASE("A random polyomino is connected, of the right size, and can be any shape") {
    sm::basic_rng<support::xorshift64> rng{3};
    for (const int cells : {1, 2, 7, 100, 700, 1000, 1023, 1024}) {
        const sm::polyomino shape = *sm::random_polyomino(cells, rng);
        CHECK(naive::cells_of(shape).size() == static_cast<std::size_t>(cells));
        CHECK(naive::connected_parts(naive::cells_of(shape)).size() == 1);
        CHECK(shape_of(sm::to_text(shape)) == shape);
    }
    std::set<sm::polyomino> seen;
    for (int draw = 0; draw < 5000; ++draw) {
        seen.insert(*sm::random_polyomino(5, rng));
    }
    CHECK(std::vector(seen.begin(), seen.end()) == *sm::fixed_polyominoes(5));
}

TEST_CASE("Sizes past the limits are refused") {
    for (const int cells : {0, -1, INT_MIN}) {
        CHECK(fails_with(sm::free_polyominoes(cells), sm::errc::invalid_argument, "cells is"));
        CHECK(fails_with(sm::random_polyomino(cells, sm::rng{0}), sm::errc::invalid_argument, "cells is"));
    }
    CHECK(fails_with(sm::fixed_polyominoes(13), sm::errc::too_large));
    CHECK(fails_with(sm::one_sided_polyominoes(INT_MAX), sm::errc::too_large));
    CHECK(fails_with(sm::random_polyomino(1025, sm::rng{0}), sm::errc::too_large));
}
