// One `make_` function for each generator. It adds the result to the reply, and the extras asked for.

#pragma once

#include "extras.hpp"
#include "reply.hpp"

#include <seedmason/json.hpp>
#include <seedmason/render/board.hpp>
#include <seedmason/render/polyomino.hpp>
#include <seedmason/render/room_map.hpp>
#include <seedmason/render/staircase.hpp>
#include <seedmason/render/tiled.hpp>

#include <algorithm>
#include <chrono>

namespace plugin {

constexpr int max_rows = 1'000'000;
constexpr int max_random_items = 2'000;
constexpr std::int64_t max_picture_cells = 1 << 21;

/// One call from the host.
struct call {
    sm::rng rng;
    const extras& asked;
    reply& out;

    /// Gives `make(rng)`. A browser's clock is coarse and its first runs are slow, so a time is the mean of
    /// the best round, in 8 ms of rounds of a millisecond or more.
    template <class Make>
    auto timed(Make make) const {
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
                    out.add("microseconds", nlohmann::json(best.count()).dump());
                    return made;
                }
            }
        }
    }

    /// `cells` is about how many things the picture that `extra` asks for would show.
    bool can_draw(std::int64_t cells, const char* extra) const {
        if (cells > max_picture_cells) {
            out.refuse_extra(sm::errc::too_large, extra, "this is too large to draw");
        }
        return !out.failed();
    }

    template <class... Subject>
    void add_pictures(std::int64_t cells, const Subject&... subject) const {
        if (asked.text && can_draw(cells, "text")) {
            out.add("text", json_string(sm::to_text(subject...)));
        }
        if (asked.svg && can_draw(cells, "svg")) {
            out.add("svg", json_string(sm::to_svg(subject...)));
        }
    }

    template <class Saved>
    void add_snapshot(const Saved& saved) const {
        if (asked.snapshot && !out.failed()) {
            out.add("snapshot", sm::to_json(saved.snapshot()));
        }
    }
};

inline std::int64_t cells_of(const sm::cell_mask& mask) {
    return std::int64_t{mask.columns()} * mask.rows();
}

inline void make_staircase(const sm::staircase_options& options, call& job) {
    if (job.asked.rows > max_rows) {
        return job.out.refuse_extra(sm::errc::too_large, "rows", "the limit is " + std::to_string(max_rows));
    }
    std::vector<sm::brick> bricks(static_cast<std::size_t>(job.asked.rows));
    sm::result<void> skipped;
    const auto stairs = job.timed([&](sm::rng rng) {
        auto made = sm::staircase::create(options);
        if (made && (skipped = made->skip_to(job.asked.first_row))) {
            made->fill(rng, bricks);
        }
        return made;
    });
    if (!skipped) {
        job.out.refuse_extra(skipped.error().code, "first_row", "no staircase goes so high");
    } else if (job.out.accept(stairs)) {
        job.out.add("result", sm::to_json(*stairs, bricks));
        job.add_pictures(std::int64_t{job.asked.rows} * options.columns, *stairs, bricks);
        job.add_snapshot(*stairs);
    }
}

inline void make_room_map(const sm::room_map_options& options, call& job) {
    const auto map = job.timed([&](sm::rng rng) { return sm::generate_room_map(options, rng); });
    if (!job.out.accept(map)) {
        return;
    }
    const std::int64_t cells = std::int64_t{16} * map->room_count();
    job.out.add("result", sm::to_json(*map));
    job.add_snapshot(*map);
    if (!job.asked.path) {
        return job.add_pictures(cells, *map, job.asked.climb);
    }
    sm::room_progress run{*map};
    for (const int room : *job.asked.path) {
        if (const auto moved = run.move_to(room); !moved) {
            return job.out.refuse_extra(moved.error().code, "path", moved.error().message);
        }
    }
    job.add_pictures(cells, run, job.asked.climb);
}

inline void make_board(const sm::board_options& options, call& job) {
    const auto level = job.timed([&](sm::rng rng) { return sm::generate_board(options, rng); });
    if (!job.out.accept(level)) {
        return;
    }
    job.out.add("result", sm::to_json(*level));
    job.add_pictures(cells_of(level->floor()), *level);
    job.add_snapshot(*level);
    if (job.asked.exit_steps && !job.out.failed()) {
        const auto walk = sm::shortest_path(level->walkable(), level->start(), level->exit(), level->moves());
        job.out.add("exit_steps", std::to_string(walk->size() - 1));
    }
    if (job.asked.tiled && job.can_draw(cells_of(level->floor()), "tiled")) {
        const sm::tiled_map tiled = sm::to_tiled(*level);
        const std::vector<std::uint8_t> bytes(tiled.tileset.begin(), tiled.tileset.end());
        job.out.add("tiled", json_string(tiled.map));
        job.out.add("tileset", nlohmann::json(bytes).dump());
    }
}

inline void make_cave(const sm::cave_options& options, call& job) {
    const auto cave = job.timed([&](sm::rng rng) { return sm::generate_cave(options, rng); });
    if (job.out.accept(cave)) {
        job.out.add("result", sm::to_json(*cave));
    }
}

inline void make_dungeon(const sm::dungeon_options& options, call& job) {
    const auto dungeon = job.timed([&](sm::rng rng) { return sm::generate_dungeon(options, rng); });
    if (job.out.accept(dungeon)) {
        job.out.add("result", sm::to_json(*dungeon));
    }
}

inline std::string listed(const std::vector<sm::pack_item>& items) {
    auto list = nlohmann::ordered_json::array();
    for (const sm::pack_item& item : items) {
        const std::string text = sm::to_text(item.shape);
        const std::size_t width = text.find('\n');
        std::vector<std::string> rows;
        for (std::size_t at = 0; at < text.size(); at += width + 1) {
            rows.push_back(text.substr(at, width));
        }
        list.push_back({{"label", sm::piece_label(list.size())}, {"shape", rows}, {"value", item.value}});
    }
    return list.dump();
}

template <bool All>
void make_packing(const sm::packing_options& options, call& job) {
    if (job.asked.random_items > max_random_items) {
        return job.out.refuse_extra(sm::errc::too_large, "random_items",
                                    "the limit is " + std::to_string(max_random_items));
    }
    std::vector<sm::pack_item> items = options.items;
    for (int made = 0; made < job.asked.random_items; ++made) {
        const int cells = job.rng.between(2, 6);
        const sm::polyomino shape = *sm::random_polyomino(cells, job.rng);
        items.push_back({shape, job.rng.between(1, 12) * cells});
    }
    const auto packed = job.timed([&](const sm::rng& /*unused*/) {
        return All ? sm::pack_all(options.region, items, options)
                   : sm::pack_best(options.region, items, options);
    });
    if (job.out.accept(packed)) {
        job.out.add("result", sm::to_json(options.region, items, *packed));
        job.out.add("items", listed(items));
        job.add_pictures(cells_of(options.region), options.region, items, *packed);
    }
}

inline void make_tiling(const sm::tiling_options& options, call& job) {
    const auto tiles = job.timed(
        [&](sm::rng rng) { return sm::random_tiling(options.region, options.pieces, rng, options); });
    if (job.out.accept(tiles)) {
        job.out.add("result", sm::to_json(options.region, options.pieces, *tiles));
        job.add_pictures(cells_of(options.region), options.region, options.pieces, *tiles);
    }
}

inline void make_puzzle(const sm::puzzle_options& options, call& job) {
    const auto cut = job.timed([&](sm::rng rng) { return sm::generate_puzzle(options, rng); });
    if (job.out.accept(cut)) {
        job.out.add("result", sm::to_json(*cut));
        job.add_pictures(cells_of(cut->region), *cut);
    }
}

} // namespace plugin
