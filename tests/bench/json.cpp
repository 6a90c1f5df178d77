// Each generator through JSON and through the plugin, beside the same work from C++.

#include "bench.hpp"

#include "../../examples/plugin/seedmason.cpp"

namespace {

/// `make(options, rng)` gives a result, and `write(options, made)` its JSON.
template <class Options, class Make, class Write>
void time_interfaces(const char* generator, const std::string& size, const std::string& text, Make make,
                     Write write, const char* extras = nullptr) {
    const std::string name = std::string{generator} + ", " + size;
    if (!bench::wanted(name + ", read and write") && !bench::wanted(name + ", plugin")) {
        return;
    }
    const Options options = *sm::from_json<Options>(text);
    const auto made = *make(options, sm::rng{1});
    const auto from_cpp = [&] { return make(options, sm::rng{1}); };
    bench::compare(
        name + ", read and write", [&] { return write(*sm::from_json<Options>(text), made); }, "generating",
        from_cpp);
    bench::compare(
        name + ", plugin", [&] { seedmason_free(seedmason_generate(generator, "1", text.c_str(), extras)); },
        "C++", from_cpp);
}

template <class Options, class Make>
void time_sizes(const char* generator, const char* usual, const char* large_name, const char* large,
                Make make) {
    const auto write = [](const Options& /*options*/, const auto& made) { return sm::to_json(made); };
    time_interfaces<Options>(generator, "usual", usual, make, write);
    time_interfaces<Options>(generator, large_name, large, make, write);
}

void time_staircase(int rows) {
    using climb = std::pair<sm::staircase, std::vector<sm::brick>>;
    time_interfaces<sm::staircase_options>(
        "staircase", std::to_string(rows) + " rows",
        R"({"columns": 9, "stages": [{"items": {"coin": 3, "trap": 1}}]})",
        [&](const sm::staircase_options& options, sm::rng rng) {
            climb made{*sm::staircase::create(options), static_cast<std::size_t>(rows)};
            made.first.fill(rng, made.second);
            return std::optional<climb>{std::move(made)};
        },
        [](const auto& /*options*/, const climb& made) { return sm::to_json(made.first, made.second); },
        nlohmann::json{{"rows", rows}}.dump().c_str());
}

void time_polyominoes(int side) {
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    sm::packing_options job{{}, *sm::cell_mask::filled(side, side)};
    sm::rng loot{side};
    while (static_cast<int>(job.items.size()) < side * side / 6) {
        const int cells = loot.between(2, 6);
        job.items.push_back({*sm::random_polyomino(cells, loot), loot.between(1, 50)});
    }
    const auto write = [](const auto& given, const sm::packing& made) {
        return sm::to_json(given.region, given.items, made);
    };
    time_interfaces<sm::packing_options>(
        "pack_all", size, sm::to_json(job),
        [](const auto& given, sm::rng /*unused*/) { return sm::pack_all(given.region, given.items, given); },
        write);
    time_interfaces<sm::packing_options>(
        "pack_best", size, sm::to_json(job),
        [](const auto& given, sm::rng /*unused*/) { return sm::pack_best(given.region, given.items, given); },
        write);

    const std::string region = nlohmann::json{{"region", size}}.dump();
    time_interfaces<sm::tiling_options>(
        "tiling", size, region,
        [](const auto& given, sm::rng rng) {
            return sm::random_tiling(given.region, given.pieces, rng, given);
        },
        [](const auto& given, const sm::tiling& made) {
            return sm::to_json(given.region, given.pieces, made);
        });
    time_interfaces<sm::puzzle_options>(
        "puzzle", size, region,
        [](const auto& given, sm::rng rng) { return sm::generate_puzzle(given, rng); },
        [](const auto& /*given*/, const sm::puzzle& made) { return sm::to_json(made); });
}

const bench::suite json_suite{
    "JSON", [] {
        time_staircase(32);
        time_staircase(100'000);
        time_sizes<sm::room_map_options>(
            "room_map", R"({"preset": "deckbuilder", "kinds": {"shop": 7}})", "2,000 layers",
            R"({"preset": "deckbuilder", "layers": 2000})",
            [](const auto& plan, sm::rng rng) { return sm::generate_room_map(plan, rng); });
        time_sizes<sm::board_options>(
            "board", R"({"preset": "classic"})", "1024x1024",
            R"({"columns": 1024, "rows": 1024, "kinds": {"wall": {"density": 0.3}}})",
            [](const auto& level, sm::rng rng) { return sm::generate_board(level, rng); });
        const char* large_floor = R"({"columns": 1024, "rows": 1024})";
        time_sizes<sm::cave_options>(
            "cave", "{}", "1024x1024", large_floor,
            [](const auto& cave, sm::rng rng) { return sm::generate_cave(cave, rng); });
        time_sizes<sm::dungeon_options>(
            "dungeon", "{}", "1024x1024", large_floor,
            [](const auto& dungeon, sm::rng rng) { return sm::generate_dungeon(dungeon, rng); });
        time_polyominoes(8);
        time_polyominoes(128);
        if (bench::wanted("a 256x256 board for Tiled")) {
            const auto level = sm::generate_board(
                *sm::from_json<sm::board_options>(
                    R"({"columns": 256, "rows": 256, "kinds": {"wall": {"density": 0.3}}})"),
                sm::rng{1});
            bench::time("a 256x256 board for Tiled", [&] { return sm::to_tiled(*level); });
        }
    }};

} // namespace
