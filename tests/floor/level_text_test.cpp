#include "masks.hpp"

#include <seedmason/board.hpp>
#include <seedmason/render/board.hpp>

namespace floor_tests {

/// A mask prints its usable cells as `#`.
std::string shown(const sm::result<sm::cell_mask>& floor) {
    return floor ? to_text(*floor) : floor.error().message;
}

const std::string hook = "....\n.##.\n.#..\n....\n";

TEST_CASE("level text has walls of # and floor of dots") {
    const sm::cell_mask floor = *sm::parse_floor("#######/#.....#/#.#.#.#/#.....#/#######");
    CHECK((floor.count() == 13 && floor.columns() == 7 && floor.rows() == 5));
    CHECK(shown(sm::parse_floor("../.")) == "##\n#.\n");

    const std::string text =
        GENERATE(as<std::string>{}, "####/#..#/#.##/####", "####\r\n#..#\r\n#.##\r\n####\r\n",
                 "\xEF\xBB\xBF####\n#..#\n#.##\n####", "\n\t  ####\n\t  #..#  \n\t  #.##\n\t  ####\n\t",
                 "#### / #..# / #.## / ####", "####/#@>#/#<##/####", "####/#../#./#",
                 "# # # #/# . . #/# . # #/# # # #", "#,#,#,#\n#,.,.,#\n#,.,,#\n#,#,#,#",
                 "\"####\"\n\"#..#\"\n\"#.##\"\n\"####\"");
    INFO(text);
    CHECK(shown(sm::parse_floor(text)) == hook);
}

TEST_CASE("level text in the user's own symbols") {
    const auto [text, symbols] = GENERATE(table<std::string, std::string>({
        {"xxxx/x..x/x.xx/xxxx", "."},
        {"xxxx / x..x / x.xx / xxxx", "."},
        {"\xEF\xBB\xBF\nxxxx/x..x/x.xx/xxxx\n", "."},
        {"xxxx /x..x /x.xx /xxxx", "."},
        {"x x x x/x . . x/x . x x/x x x x", "."},
        {"####/#@$#/#*##/####", ".@$*"},
        {"  ####  \n  # @#     \n  # ##\n  ####", " .@$"},
        {"@TT@\nT.G@\nT.T@\n@@@@", ".G"},
        {"....\n.##.\n.#..\n....", "#"},
        {" ###\n#.. \n .##\n#", "."},
        {"/--\\\n|..|\n|./-\n\\-/", "."},
        {"####\n#/,#\n#\"##\n####", "/,\""},
        {"####\n#..#\n#.,#\n#;\"#", "."},
        {"\"xxxx\",\n\"x..x\",\n\"x.xx\",\n\"xxxx\"", "."},
        {"████\n█··█\n█·▓█\n████", "·"},
        {"1111/1021/1011/1111", "02"},
        {"1223/4..4/4.44/5667", "."},
        {"TTT/x..x/x.xx/xDxx", "."},
        {"╔══╗\n║..║\n║.═╣\n╚══╝", "."},
        {"1,1,1,1/1,0,0,1/1,0,1,1/1,1,1,1", "0"},
        {"-,1,1,-/1,0,0,-/1,0,-,1/1,1,1,1", "0"},
        {"12,12,1,1,\r\n1,2,7,27,\r\n-2,2,-1,20,\r\n72,1,1,1", "2, 7"},
        {"10 10 10 10\n10  1 -1 10\n10 01 11 10\n10 10 10 10", "1 -1"},
        {"  1  1  1  1\n  1 20 20  1\n100 20  1  1\n  1  1  1  1", "20"},
        {"5\t5\t5\t5\n5\t40\t41\t5\n5\t40\t4\t5\n5\t5\t5\t5", "40,41"},
    }));
    INFO(text);
    CHECK(shown(sm::parse_floor(text, symbols)) == hook);
}

TEST_CASE("a listed space is floor at either end of a row") {
    CHECK(shown(sm::parse_floor("###\n   #\n##      \n####", " ")) == "....\n###.\n..##\n....\n");
}

TEST_CASE("a board's text gives its floor back") {
    sm::board_options options = sm::classic_board_options(8);
    options.kinds.push_back({"x/1, \"#\"\n", {2}});
    for (int seed = 0; seed < 20; ++seed) {
        const sm::board level = *sm::generate_board(options, sm::rng{seed});
        CHECK(shown(sm::parse_floor(to_text(level))) == to_text(level.floor()));
        options.floor = *sm::generate_cave({}, sm::rng{seed});
        options.start = std::nullopt;
        options.exit = sm::exit_rule::farthest();
    }
    for (const sm::board_options& preset : {sm::dungeon_board_options(), sm::cave_board_options()}) {
        const sm::board level = *sm::generate_board(preset, sm::rng{1});
        CHECK(shown(sm::parse_floor(to_text(level))) == to_text(level.floor()));
    }
    const std::string printed = "  ####\r\n  #W>#\r\n  #@##\r\n  ####\r\n  @ start, > exit, W wall 1\r\n";
    CHECK(shown(sm::parse_floor(printed)) == "##\n#.\n");
    CHECK(shown(sm::parse_floor(printed, "@>")) == ".#\n#.\n");
}

TEST_CASE("level text that is not clear says why") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"xxx/x.x/xxx", "row 1, column 1: 'x' could be floor or wall"},
        {"@@@/@.@/@@@", "list the floor symbols"},
        {"111/101", "'1' could be"},
        {"###\n#·#", "row 2, column 2: '·'"},
        {"####/#. #/####", "row 2, column 3"},
        {"###\n   #.#\n   ###", "row 2, column 1"},
        {"###\n\n#.#", "a blank row"},
        {"###/###", "no row has a floor cell"},
        {"", "no cells"},
        {std::string{"#\0.\0", 4}, "UTF-8"},
        {"###\n#@.\n###\n@ start, > exit", "outer wall"},
        {"####\n#@>#\n####\n@ start, > exit\n####\n#@>#\n####\n", "row 4"},
    }));
    INFO(text);
    CHECK(fails_with(sm::parse_floor(text), sm::errc::invalid_text, words));
}

TEST_CASE("own symbols do not turn stray text into walls") {
    const auto [text, symbols, words] = GENERATE(table<std::string, std::string, std::string>({
        {"type octile\nheight 1\nwidth 3\nmap\nT.T", ".", "row 1, column 1: this looks like a title"},
        {"```\nx.x\n```", ".", "title"},
        {"; 1\n#####\n#@$.#\n#####", " .@$", "row 1, column 1: this looks like a title"},
        {"#####\n#@$.#\n#####\n; 111", " .@$", "row 4, column 1: this looks like a title"},
        {"LEVEL\nxxxxx\nx...x\nxxxxx", ".", "title"},
        {"MAP 2.\nxxxx\nx..x\nxxxx", ".", "title"},
        {"#12\n####\n#..#\n####", ".", "title"},
        {"Уровень 1\n####\n#..#\n####", ".", "title"},
        {"3 2\n1 1 1\n1 0 1", "0", "title"},
        {"{1,1},\n{1,0}", "0", "row 1, column 1: this is not a tile number"},
        {"  0 1\n1 1 1", "0", "row 1, column 1: this blank"},
        {"1,0.5", "0", "column 4"},
        {"1,12/1,1", "2", "no row has a floor cell; the floor symbols are \"2\""},
        {"xx\tx/x.x", ".", "tab"},
        {"x.\xB1/xxx", ".", "UTF-8"},
        {"\"xx\tx\"/x.x", ".", "row 1, column 4: this is not a symbol"},
        {"██ map/█·█", "·", "row 1, column 4: this looks like a title"},
        {"  1,2;3/10,2,3", "2", "row 1, column 6: commas and semicolons"},
        {"x.x", "", "no row has a floor cell"},
    }));
    INFO(text);
    CHECK(fails_with(sm::parse_floor(text, symbols), sm::errc::invalid_text, words));
}

TEST_CASE("level text past the limit is refused, and the widest board's is not") {
    CHECK(sm::parse_floor(std::string(4096, '.')).value().count() == 4096);
    CHECK(fails_with(sm::parse_floor(std::string(4097, '.')), sm::errc::too_large, "4097 columns"));
    const std::string wall = std::string(4098, '#') + '\n';
    CHECK(sm::parse_floor(wall + "#@" + std::string(4094, '.') + ">#\n" + wall + "@ start, > exit\n")
              .value()
              .count() == 4096);
}

} // namespace floor_tests
