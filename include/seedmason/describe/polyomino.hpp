#pragma once

#include "../polyomino.hpp"
#include "description.hpp"

namespace seedmason {

/// The arguments of `pack_all` and `pack_best` as one struct: `pack_best(job.region, job.items, job)`.
struct packing_options : search_options {
    cell_mask region = *cell_mask::filled(6, 6);
    std::vector<pack_item> items{};
};

/// The arguments of a tiling call as one struct: `random_tiling(job.region, job.pieces, rng, job)`.
struct tiling_options : search_options {
    cell_mask region = *cell_mask::filled(6, 6);
    std::vector<tile_piece> pieces{{*polyomino::rectangle(2, 1), unlimited}};
};

/// The arguments of a new inventory as one struct: `inventory::create(bag.region, bag.zones)`.
struct inventory_options {
    cell_mask region = *cell_mask::filled(6, 6);
    std::vector<zone> zones{};
};

template <>
inline constexpr auto description<zone> =
    describe("zone", option{"cells", &zone::cells, "Its shape: # is a cell and . is not"}.required(),
             option{"tags", &zone::tags, "The tags of the items that it takes"}.from(0).required(),
             option{"position", &zone::position, "Where its bottom left lies in the bag"}.from(0));

template <>
inline constexpr auto description<inventory_options> = describe(
    "inventory_options", option{"region", &inventory_options::region, "The bag: # is usable and . is not"},
    option{"zones", &inventory_options::zones, "Cells that take only some tags, such as a potion belt"});

template <>
inline constexpr auto description<motion> = describe("motion", "translate", "rotate", "rotate_and_mirror");

template <>
inline constexpr auto description<pack_item> =
    describe("pack_item", option{"shape", &pack_item::shape, "# is a cell and . is a gap"}.required(),
             option{"value", &pack_item::value, "What packing it is worth"}.from(0),
             option{"may_turn", &pack_item::may_turn, "When off, it stays as drawn"},
             option{"allowed_cells", &pack_item::allowed_cells,
                    "A drawing of the whole bag, with # where it may lie"});

template <>
inline constexpr auto description<tile_piece> =
    describe("tile_piece", option{"shape", &tile_piece::shape, "# is a cell and . is a gap"}.required(),
             option{"copies", &tile_piece::copies, "The most that may be used"}.as(notation::limit).from(0));

namespace detail {
inline constexpr option motion_option{"motion", &search_options::motion, "What may be done to a shape"};
inline constexpr auto max_steps_option =
    option{"max_steps", &search_options::max_steps, "How long to search; unset suits most jobs"}.from(0);
} // namespace detail

template <>
inline constexpr auto description<search_options> = describe("search_options", detail::motion_option,
                                                             detail::max_steps_option);

template <>
inline constexpr auto description<corner> = describe("corner", "top_left", "top_right", "bottom_left",
                                                     "bottom_right");

template <>
inline constexpr auto description<sort_options> = describe(
    "sort_options", option{"start", &sort_options::start, "The corner of the bag that fills first"},
    option{"tag_order", &sort_options::tag_order, "The tags that come first, in this order"}.from(0));

template <>
inline constexpr auto description<packing_options> = describe(
    "packing_options", option{"region", &packing_options::region, "The bag: # is usable and . is not"},
    option{"items", &packing_options::items, "What to pack"}, detail::motion_option,
    detail::max_steps_option);

template <>
inline constexpr auto description<tiling_options> = describe(
    "tiling_options", option{"region", &tiling_options::region, "What to cover: # is a cell and . is not"},
    option{"pieces", &tiling_options::pieces, "The shapes to cover it with"}, detail::motion_option,
    detail::max_steps_option);

template <>
inline constexpr auto description<puzzle_options> = describe(
    "puzzle_options", option{"region", &puzzle_options::region, "What to cut up: # is a cell and . is not"},
    option{"piece_size", &puzzle_options::piece_size, "The cells in each piece"}.from(1).unless("sizes"),
    option{"sizes", &puzzle_options::sizes, "Or the size of every piece, adding up to the region"}.from(1),
    option{"unique", &puzzle_options::unique, "The pieces fit in one way only"},
    option{"motion", &puzzle_options::motion, "What the player may do to a piece"},
    option{"max_steps", &puzzle_options::max_steps, "How long to search; unset suits most puzzles"}.from(0));

template <>
inline std::vector<preset<tiling_options>> presets() {
    const auto twelve = [] {
        tiling_options job{{}, *cell_mask::filled(10, 6), {}};
        job.motion = motion::rotate_and_mirror;
        for (const polyomino& shape : pentominoes()) {
            job.pieces.push_back({shape});
        }
        return job;
    };
    return {{"dominoes", [] { return tiling_options{}; }}, {"pentominoes", twelve}};
}

} // namespace seedmason
