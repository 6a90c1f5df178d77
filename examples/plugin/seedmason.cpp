// The shared library behind seedmason.h.

#include "seedmason.h"

#include <seedmason/json.hpp>
#include <seedmason/render/board.hpp>
#include <seedmason/render/polyomino.hpp>
#include <seedmason/render/room_map.hpp>
#include <seedmason/render/staircase.hpp>
#include <seedmason/render/tiled.hpp>

#include <algorithm>
#include <cstdlib>

namespace sm = seedmason;

namespace plugin {

/// What a host may ask for besides the result. Each of the first five adds that key to the reply.
struct extras {
    bool options = false;
    bool text = false;
    bool svg = false;
    bool tiled = false;
    bool snapshot = false;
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
    sm::option{"first_row", &plugin::extras::first_row, "The lowest row of a staircase to give"}.from(0),
    sm::option{"rows", &plugin::extras::rows, "How many rows of a staircase to give"}.from(1),
    sm::option{"climb", &plugin::extras::climb, "The way that a room map's layers run in its pictures"},
    sm::option{"path", &plugin::extras::path, "The rooms walked so far, to show in those pictures"}.from(0));

namespace plugin {
namespace {

constexpr int max_rows = 1'000'000;
constexpr std::int64_t max_picture_cells = 1 << 21;

/// Text in parts, so that a large result is copied only once.
using text_parts = std::vector<std::string>;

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

    void add_json(const std::string& key, std::string json) {
        parts_.push_back((parts_.empty() ? "{\"" : ",\"") + key + "\":");
        parts_.push_back(std::move(json));
    }

    void add_text(const char* key, const std::string& text) {
        add_json(key, nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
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
    text_parts finish(const Options& options) {
        if (failure_) {
            parts_.clear();
            add_json("error", sm::to_json(*failure_));
        }
        if (asked.options) {
            add_text("options", sm::to_json(options));
        }
        parts_.emplace_back("}");
        return std::move(parts_);
    }

private:
    text_parts parts_;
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
    auto stairs = sm::staircase::create(options);
    if (!out.accept(stairs)) {
        return;
    }
    if (const auto skipped = stairs->skip_to(out.asked.first_row); !skipped) {
        return out.refuse(skipped.error().code, "first_row", "no staircase goes so high");
    }
    std::vector<sm::brick> bricks(static_cast<std::size_t>(rows));
    stairs->fill(rng, bricks);
    out.add_json("result", sm::to_json(*stairs, bricks));
    out.add_pictures(std::int64_t{rows} * options.columns, *stairs, bricks);
    out.add_snapshot(*stairs);
}

void make_room_map(const sm::room_map_options& options, sm::rng rng, reply& out) {
    const auto map = sm::generate_room_map(options, rng);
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
    if (const auto level = sm::generate_board(options, rng); out.accept(level)) {
        out.add_json("result", sm::to_json(*level));
        out.add_pictures(cells_of(level->floor()), *level);
        out.add_snapshot(*level);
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
    if (const auto cave = sm::generate_cave(options, rng); out.accept(cave)) {
        out.add_json("result", sm::to_json(*cave));
    }
}

void make_dungeon(const sm::dungeon_options& options, sm::rng rng, reply& out) {
    if (const auto dungeon = sm::generate_dungeon(options, rng); out.accept(dungeon)) {
        out.add_json("result", sm::to_json(*dungeon));
    }
}

template <bool All>
void make_packing(const sm::packing_options& job, sm::rng /*unused*/, reply& out) {
    const auto packed =
        All ? sm::pack_all(job.region, job.items, job) : sm::pack_best(job.region, job.items, job);
    if (out.accept(packed)) {
        out.add_json("result", sm::to_json(job.region, job.items, *packed));
        out.add_pictures(cells_of(job.region), job.region, job.items, *packed);
    }
}

void make_tiling(const sm::tiling_options& job, sm::rng rng, reply& out) {
    if (const auto tiles = sm::random_tiling(job.region, job.pieces, rng, job); out.accept(tiles)) {
        out.add_json("result", sm::to_json(job.region, job.pieces, *tiles));
        out.add_pictures(cells_of(job.region), job.region, job.pieces, *tiles);
    }
}

void make_puzzle(const sm::puzzle_options& options, sm::rng rng, reply& out) {
    if (const auto cut = sm::generate_puzzle(options, rng); out.accept(cut)) {
        out.add_json("result", sm::to_json(*cut));
        out.add_pictures(cells_of(cut->region), *cut);
    }
}

/// Gives what `use` gives for the `make_` function of the generator called `name`.
template <class Use>
sm::result<text_parts> with_generator(std::string_view name, Use use) {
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
sm::result<text_parts> generate(void (*make)(const Options&, sm::rng, reply&), const char* seed,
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
    make(*options, sm::rng{seed}, out);
    return out.finish(*options);
}

template <class Options>
sm::result<text_parts> describe(void (* /*make*/)(const Options&, sm::rng, reply&)) {
    std::string presets;
    for (const sm::preset<Options>& preset : sm::presets<Options>()) {
        presets.append(presets.empty() ? "\"" : ",\"").append(preset.name).append("\":");
        presets += sm::to_json(preset.make());
    }
    return text_parts{R"({"result":{"schema":)", sm::json_schema<Options>(), R"(,"presets":{)", presets,
                      "}}}"};
}

char* joined(const text_parts& parts) {
    std::size_t size = 1;
    for (const std::string& part : parts) {
        size += part.size();
    }
    auto* const text = static_cast<char*>(std::malloc(size));
    if (text != nullptr) {
        char* end = text;
        for (const std::string& part : parts) {
            end = std::copy(part.begin(), part.end(), end);
        }
        *end = '\0';
    }
    return text;
}

/// Hands the host what `use` gives for a generator.
template <class Use>
char* answer(const char* generator, Use use) {
#if defined(__cpp_exceptions)
    try
#endif
    {
        auto outcome = with_generator(generator != nullptr ? generator : "", use);
        return joined(outcome ? std::move(*outcome)
                              : text_parts{"{\"error\":", sm::to_json(outcome.error()), "}"});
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
