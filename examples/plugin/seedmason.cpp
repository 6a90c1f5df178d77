// The shared library behind seedmason.h.

#include "seedmason.h"

#include <seedmason/json.hpp>
#include <seedmason/render/board.hpp>
#include <seedmason/render/polyomino.hpp>
#include <seedmason/render/room_map.hpp>
#include <seedmason/render/staircase.hpp>
#include <seedmason/render/tiled.hpp>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <sstream>

namespace sm = seedmason;

namespace plugin {

/// What a host may ask for besides the result. Each of the first seven adds that key to the reply.
struct extras {
    bool options = false;
    bool text = false;
    bool svg = false;
    bool tiled = false;
    bool snapshot = false;
    bool exit_steps = false;
    bool microseconds = false;
    bool generate = true;
    int random_items = 0;
    std::int64_t first_row = 0;
    int rows = 32;
    sm::direction climb = sm::direction::minus_y;
    std::optional<std::vector<int>> path{};
};

} // namespace plugin

template <>
inline constexpr auto sm::description<sm::direction> = sm::describe("direction", "plus_y", "minus_y",
                                                                    "plus_x", "minus_x");

template <>
inline constexpr auto sm::description<plugin::extras> = sm::describe(
    "extras", sm::option{"options", &plugin::extras::options, "The options as read, as the text of a file"},
    sm::option{"text", &plugin::extras::text, "A picture in plain text"},
    sm::option{"svg", &plugin::extras::svg, "A picture in SVG"},
    sm::option{"tiled", &plugin::extras::tiled, "A board as a Tiled map, and its tileset"},
    sm::option{"snapshot", &plugin::extras::snapshot, "A save that C++ can restore"},
    sm::option{"exit_steps", &plugin::extras::exit_steps, "A board's shortest walk to the exit, doors open"},
    sm::option{"microseconds", &plugin::extras::microseconds, "The time that generating alone takes"},
    sm::option{"generate", &plugin::extras::generate, "When off, the options are only read"},
    sm::option{"random_items", &plugin::extras::random_items, "More items to pack, made from the seed"}.from(
        0),
    sm::option{"first_row", &plugin::extras::first_row, "The lowest row of a staircase to give"}.from(0),
    sm::option{"rows", &plugin::extras::rows, "How many rows of a staircase to give"}.from(1),
    sm::option{"climb", &plugin::extras::climb, "The way that a room map's layers run in its pictures"},
    sm::option{"path", &plugin::extras::path, "The rooms walked so far, to show in those pictures"}.from(0));

namespace plugin {
namespace {

constexpr int max_rows = 1'000'000;
constexpr int max_random_items = 2'000;
constexpr std::int64_t max_picture_cells = 1 << 21;

/// A reply that grows key by key. A failure replaces them all.
class reply {
public:
    explicit reply(extras wanted) : asked{std::move(wanted)} {}

    const extras asked;

    /// Whether `outcome` succeeded.
    template <class T>
    bool accept(const sm::result<T>& outcome) {
        if (!outcome) {
            failure_ = outcome.error();
        }
        return outcome.has_value();
    }

    void refuse(sm::errc code, const std::string& extra, const std::string& why) {
        failure_ = {code, "extras." + extra + ": " + why, "extras." + extra};
    }

    void add_json(const char* key, const std::string& json) {
        text_.append(text_.empty() ? "{\"" : "\"").append(key).append("\":").append(json).push_back(',');
    }

    void add_text(const char* key, const std::string& text) {
        add_json(key, nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }

    /// Gives `make(rng)`. A browser's clock is coarse and its first runs are slow, so a time is the mean of
    /// the best round, in 8 ms of rounds of a millisecond or more.
    template <class Make>
    auto timed(const sm::rng& rng, Make make) {
        using clock = std::chrono::steady_clock;
        using microseconds = std::chrono::duration<double, std::micro>;
        if (!asked.microseconds) {
            return make(rng);
        }
        const auto deadline = clock::now() + std::chrono::milliseconds{8};
        auto round_start = clock::now();
        microseconds best = microseconds::max();
        for (int runs = 1;; ++runs) {
            auto made = make(rng);
            const auto now = clock::now();
            if (const microseconds taken = now - round_start; taken.count() >= 1000) {
                best = std::min(best, taken / std::exchange(runs, 0));
                round_start = now;
                if (now >= deadline) {
                    add_json("microseconds", nlohmann::json(best.count()).dump());
                    return made;
                }
            }
        }
    }

    /// `cells` is about how many things the picture that `extra` asks for would show.
    bool can_draw(std::int64_t cells, const char* extra) {
        if (cells > max_picture_cells) {
            refuse(sm::errc::too_large, extra, "this is too large to draw");
        }
        return !failure_;
    }

    template <class... Subject>
    void add_pictures(std::int64_t cells, const Subject&... subject) {
        if (asked.text && can_draw(cells, "text")) {
            add_text("text", sm::to_text(subject...));
        }
        if (asked.svg && can_draw(cells, "svg")) {
            add_text("svg", sm::to_svg(subject...));
        }
    }

    template <class Saved>
    void add_snapshot(const Saved& saved) {
        if (asked.snapshot) {
            add_json("snapshot", sm::to_json(saved.snapshot()));
        }
    }

    /// `options` are given even with a failure, so that an editor can open the file to mend it.
    template <class Options>
    std::string finish(const Options& options) {
        if (failure_) {
            text_.clear();
            add_json("error", sm::to_json(*failure_));
        }
        if (asked.options) {
            add_text("options", sm::to_json(options));
        }
        if (text_.empty()) {
            return "{}";
        }
        text_.back() = '}';
        return std::move(text_);
    }

private:
    std::string text_;
    std::optional<sm::error> failure_;
};

std::int64_t cells_of(const sm::cell_mask& mask) {
    return std::int64_t{mask.columns()} * mask.rows();
}

void make_staircase(const sm::staircase_options& options, sm::rng rng, reply& out) {
    const int rows = out.asked.rows;
    if (rows > max_rows) {
        return out.refuse(sm::errc::too_large, "rows", "the limit is " + std::to_string(max_rows));
    }
    std::vector<sm::brick> bricks(static_cast<std::size_t>(rows));
    sm::result<void> skipped;
    const auto stairs = out.timed(rng, [&](sm::rng source) {
        auto made = sm::staircase::create(options);
        if (made && (skipped = made->skip_to(out.asked.first_row))) {
            made->fill(source, bricks);
        }
        return made;
    });
    if (!out.accept(stairs)) {
        return;
    }
    if (!skipped) {
        return out.refuse(skipped.error().code, "first_row", "no staircase goes so high");
    }
    out.add_json("result", sm::to_json(*stairs, bricks));
    out.add_pictures(std::int64_t{rows} * options.columns, *stairs, bricks);
    out.add_snapshot(*stairs);
}

void make_room_map(const sm::room_map_options& options, sm::rng rng, reply& out) {
    const auto map = out.timed(rng, [&](sm::rng source) { return sm::generate_room_map(options, source); });
    if (!out.accept(map)) {
        return;
    }
    const std::int64_t cells = std::int64_t{16} * map->room_count();
    out.add_json("result", sm::to_json(*map));
    out.add_snapshot(*map);
    if (!out.asked.path) {
        return out.add_pictures(cells, *map, out.asked.climb);
    }
    sm::room_progress run{*map};
    for (const int room : *out.asked.path) {
        if (const auto moved = run.move_to(room); !moved) {
            return out.refuse(moved.error().code, "path", moved.error().message);
        }
    }
    out.add_pictures(cells, run, out.asked.climb);
}

void make_board(const sm::board_options& options, sm::rng rng, reply& out) {
    const auto level = out.timed(rng, [&](sm::rng source) { return sm::generate_board(options, source); });
    if (out.accept(level)) {
        out.add_json("result", sm::to_json(*level));
        out.add_pictures(cells_of(level->floor()), *level);
        out.add_snapshot(*level);
        if (out.asked.exit_steps) {
            const auto walk =
                sm::shortest_path(level->walkable(), level->start(), level->exit(), level->moves());
            out.add_json("exit_steps", std::to_string(walk->size() - 1));
        }
        if (out.asked.tiled && out.can_draw(cells_of(level->floor()), "tiled")) {
            const sm::tiled_map tiled = sm::to_tiled(*level);
            out.add_text("tiled", tiled.map);
            out.add_json(
                "tileset",
                nlohmann::json(std::vector<std::uint8_t>(tiled.tileset.begin(), tiled.tileset.end())).dump());
        }
    }
}

void make_cave(const sm::cave_options& options, sm::rng rng, reply& out) {
    const auto cave = out.timed(rng, [&](sm::rng source) { return sm::generate_cave(options, source); });
    if (out.accept(cave)) {
        out.add_json("result", sm::to_json(*cave));
    }
}

void make_dungeon(const sm::dungeon_options& options, sm::rng rng, reply& out) {
    const auto dungeon =
        out.timed(rng, [&](sm::rng source) { return sm::generate_dungeon(options, source); });
    if (out.accept(dungeon)) {
        out.add_json("result", sm::to_json(*dungeon));
    }
}

std::string listed(const std::vector<sm::pack_item>& items) {
    nlohmann::json list = nlohmann::json::array();
    for (const sm::pack_item& item : items) {
        nlohmann::json rows;
        std::istringstream drawing{sm::to_text(item.shape)};
        for (std::string row; drawing >> row;) {
            rows.push_back(row);
        }
        list.push_back({{"label", sm::piece_label(list.size())}, {"shape", rows}, {"value", item.value}});
    }
    return list.dump();
}

template <bool All>
void make_packing(const sm::packing_options& job, sm::rng rng, reply& out) {
    if (out.asked.random_items > max_random_items) {
        return out.refuse(sm::errc::too_large, "random_items",
                          "the limit is " + std::to_string(max_random_items));
    }
    std::vector<sm::pack_item> items = job.items;
    for (int made = 0; made < out.asked.random_items; ++made) {
        const int cells = rng.between(2, 6);
        items.push_back({*sm::random_polyomino(cells, rng), rng.between(1, 12) * cells});
    }
    const auto packed = out.timed(rng, [&](const sm::rng& /*unused*/) {
        return All ? sm::pack_all(job.region, items, job) : sm::pack_best(job.region, items, job);
    });
    if (out.accept(packed)) {
        out.add_json("result", sm::to_json(job.region, items, *packed));
        out.add_json("items", listed(items));
        out.add_pictures(cells_of(job.region), job.region, items, *packed);
    }
}

void make_tiling(const sm::tiling_options& job, sm::rng rng, reply& out) {
    const auto tiles = out.timed(
        rng, [&](sm::rng source) { return sm::random_tiling(job.region, job.pieces, source, job); });
    if (out.accept(tiles)) {
        out.add_json("result", sm::to_json(job.region, job.pieces, *tiles));
        out.add_pictures(cells_of(job.region), job.region, job.pieces, *tiles);
    }
}

void make_puzzle(const sm::puzzle_options& options, sm::rng rng, reply& out) {
    const auto cut = out.timed(rng, [&](sm::rng source) { return sm::generate_puzzle(options, source); });
    if (out.accept(cut)) {
        out.add_json("result", sm::to_json(*cut));
        out.add_pictures(cells_of(cut->region), *cut);
    }
}

/// Gives what `use` gives for the `make_` function of the generator called `name`.
template <class Use>
sm::result<std::string> with_generator(std::string_view name, Use use) {
    return name == "staircase"   ? use(make_staircase)
           : name == "room_map"  ? use(make_room_map)
           : name == "board"     ? use(make_board)
           : name == "cave"      ? use(make_cave)
           : name == "dungeon"   ? use(make_dungeon)
           : name == "pack_all"  ? use(make_packing<true>)
           : name == "pack_best" ? use(make_packing<false>)
           : name == "tiling"    ? use(make_tiling)
           : name == "puzzle"    ? use(make_puzzle)
                                 : sm::error{sm::errc::not_found,
                                          "no generator is called \"" + std::string{name.substr(0, 40)} +
                                              "\"; use staircase, room_map, board, cave, dungeon, "
                                                 "pack_all, pack_best, tiling or puzzle"};
}

template <class Options>
sm::result<std::string> generate(void (*make)(const Options&, sm::rng, reply&), const char* seed,
                                 const char* options_text, const char* extras_text) {
    if (seed == nullptr) {
        return sm::error{sm::errc::invalid_argument, "there is no seed; give a number or any text"};
    }
    const auto asked = sm::from_json<extras>(extras_text != nullptr ? extras_text : "{}");
    if (!asked) {
        const sm::error& cause = asked.error();
        const std::string prefix = cause.option.empty() ? "extras" : "extras.";
        return sm::error{cause.code, prefix + (cause.option.empty() ? ": " : "") + cause.message,
                         prefix + cause.option};
    }
    const auto options = sm::from_json<Options>(options_text != nullptr ? options_text : "{}");
    if (!options) {
        return options.error();
    }
    reply out{*asked};
    if (asked->generate) {
        make(*options, sm::rng{seed}, out);
    }
    return out.finish(*options);
}

template <class Options>
sm::result<std::string> describe(void (* /*make*/)(const Options&, sm::rng, reply&)) {
    std::string presets;
    for (const sm::preset<Options>& preset : sm::presets<Options>()) {
        presets.append(presets.empty() ? "\"" : ",\"").append(preset.name).append("\":");
        presets += sm::to_json(preset.make());
    }
    return R"({"result":{"schema":)" + sm::json_schema<Options>() + R"(,"extras":)" +
           sm::json_schema<extras>() + R"(,"presets":{)" + presets + "}}}";
}

/// Hands the host what `use` gives for a generator.
template <class Use>
char* answer(const char* generator, Use use) {
#if defined(__cpp_exceptions)
    try
#endif
    {
        auto outcome = with_generator(generator != nullptr ? generator : "", use);
        const std::string text =
            outcome ? *std::move(outcome) : "{\"error\":" + sm::to_json(outcome.error()) + '}';
        void* const copy = std::malloc(text.size() + 1);
        return static_cast<char*>(copy != nullptr ? std::memcpy(copy, text.c_str(), text.size() + 1)
                                                  : nullptr);
    }
#if defined(__cpp_exceptions)
    catch (const std::exception&) {
        return nullptr; // Memory ran out, and no exception may cross a C interface.
    }
#endif
}

} // namespace
} // namespace plugin

char* seedmason_generate(const char* generator, const char* seed, const char* options, const char* extras) {
    return plugin::answer(generator,
                          [&](auto make) { return plugin::generate(make, seed, options, extras); });
}

char* seedmason_describe(const char* generator) {
    return plugin::answer(generator, [](auto make) { return plugin::describe(make); });
}

void seedmason_free(char* reply) {
    std::free(reply);
}
