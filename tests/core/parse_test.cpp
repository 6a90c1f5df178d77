#include "../support/test.hpp"

#include <seedmason/core/cell_mask.hpp>
#include <seedmason/render/cell_mask.hpp>

namespace sm = seedmason;

namespace {

std::string reread(std::string_view text) {
    const auto mask = sm::cell_mask::parse(text);
    return mask ? sm::to_text(*mask) : mask.error().message;
}

} // namespace

TEST_CASE("text is top row first, and y goes up") {
    const auto mask = *sm::cell_mask::parse("#../###");
    CHECK(mask.columns() == 3);
    CHECK(mask.rows() == 2);
    CHECK(mask.test({0, 1}));
    CHECK(mask.test({2, 0}));
    CHECK_FALSE(mask.test({2, 1}));
    CHECK(*sm::cell_mask::from_rows({"#..", "###"}) == mask);
}

TEST_CASE("shapes as people type and save them") {
    const std::string text = GENERATE(
        as<std::string>{}, "##./.##", "##.\n.##\n", "##.\r\n.##\r\n", "##.\r.##", "##.\r\r\n.##",
        "\xEF\xBB\xBF##.\n.##", "\n \n##.\n.##\n\n\t\n", "\n    ##.\n    .##\n    ", "\n\t\t##.\n\t\t.##\n\t",
        "##.  \n.##\t", "XX./.XX", "xx./.xx", "110/011", "1,1,0\n0,1,1", "1, 1, 0,\n0, 1, 1,", "1 1 0\n0 1 1",
        "1  1  0/0  1  1", "# # ./. # #", "## / ##", "##\n ##", "\n   ##\n    ##\n", "##/.##", "##. / .##",
        "##./\n.##/\n", "/##./.##/", "1;1;0\r\n0;1;1\r\n", "1\t1\t0\r\n0\t1\t1", "X,X,\r\n,X,X\r\n,,\r\n",
        "X\tX\t\n\tX\tX", "\"1\",\"1\",\"0\"\n\"0\",\"1\",\"1\"", "\"##.\"\n\".##\"", "##.,,\n.##,,",
        "\xC2\xA0\xC2\xA0##.\n\xC2\xA0\xC2\xA0.##");
    INFO(text);
    CHECK(reread(text) == "##.\n.##\n");
}

TEST_CASE("empty cells keep their places") {
    CHECK(reread("# #/###") == "#.#\n###\n");
    CHECK(reread("1 1/1 1") == "##\n##\n");
    CHECK(reread("..../.#../....") == "....\n.#..\n....\n");
    CHECK(reread("X,X\n,\nX,") == "##\n..\n#.\n");
    CHECK(reread("X\tX\n\t\nX\t") == "##\n..\n#.\n");
}

TEST_CASE("text that could mean two shapes, or none, says where") {
    const auto [text, where] = GENERATE(table<std::string, std::string>({
        {"##./.#o", "row 2, column 3"},
        {"\n\n#?", "row 3, column 2"},
        {"# #/# #", "row 1, column 2"},
        {"##./#. #", "row 2, column 3"},
        {"##.\n ##", "row 2, column 1"},
        {"##.\n      .##", "row 2, column 1"},
        {"\t##\n    ##", "row 1, column 1"},
        {"##\n\n##", "row 2, column 1"},
        {"##.,.##", "row 1, column 2"},
        {"1,1 0/0,1,1", "row 1, column 5"},
        {"1,1/1;1", "row 1, column 2: commas and semicolons"},
        {"#\xE2\x96\x88", "row 1, column 2"},
        {std::string{"\xFF\xFE#\0", 4}, "UTF-8"},
        {" \n", "no cells"},
        {"", "no cells"},
    }));
    INFO(text);
    CHECK(support::fails_with(sm::cell_mask::parse(text), sm::errc::invalid_text, where));
}

TEST_CASE("text past the limit is refused") {
    CHECK(sm::cell_mask::parse(std::string(4096, '#'))->count() == 4096);
    CHECK(support::fails_with(sm::cell_mask::parse(std::string(4097, '#')), sm::errc::too_large,
                              "4097 columns"));
    CHECK(sm::cell_mask::from_rows(std::vector<std::string>(4096, "#"))->rows() == 4096);
    CHECK(support::fails_with(sm::cell_mask::from_rows(std::vector<std::string>(4097, "#")),
                              sm::errc::too_large));
}

TEST_CASE("a long run of carriage returns is read in linear time") {
    CHECK(reread("#." + std::string(2'000'000, '\r')) == "#.\n");
}
