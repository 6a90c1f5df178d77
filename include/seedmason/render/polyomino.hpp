#pragma once

// Text and SVG of a shape, an inventory, a packing, a tiling and a puzzle.
//
// In text, top row first, each piece is a letter, a free cell is `.`, or `:` in a zone, and an unusable one
// is a space.

#include "../polyomino.hpp"
#include "cell_mask.hpp"
#include "detail/piece_picture.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// What pictures call the piece at `index` of a list: `A` to `Z`, `a` to `z`, `0` to `9`, then `A2` and so
/// on. Text has space for the first character only.
inline std::string piece_label(std::size_t index) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    const std::size_t round = index / letters.size();
    return letters[index % letters.size()] + (round > 0 ? std::to_string(round + 1) : "");
}

/// What pictures call an item, wherever it lies. Item 1 is `A`.
inline std::string piece_label(item_id id) {
    return piece_label(id.value - 1);
}

namespace detail {

/// A colour for each tag. A tag has the same one in every picture, unless a lower tag there has taken it.
inline std::map<std::uint32_t, std::size_t> tag_colours(const inventory& bag) {
    constexpr std::size_t accents = palette::accents.size();
    std::map<std::uint32_t, std::size_t> colours;
    for (const inventory_item& item : bag.items()) {
        colours[item.tag] = item.tag % accents;
    }
    std::uint64_t taken = 0;
    for (auto& [tag, colour] : colours) {
        while (taken != low_bits(accents) && ((taken >> colour) & 1U) != 0) {
            colour = (colour + 1) % accents;
        }
        taken |= std::uint64_t{1} << colour;
    }
    return colours;
}

inline piece_picture picture_of(const inventory& bag) {
    piece_picture picture{bag.usable_cells(), {}, zoned_cells(bag.zones(), bag.columns(), bag.rows())};
    auto colours = tag_colours(bag);
    for (const inventory_item& item : bag.items()) {
        picture.pieces.push_back(
            {item.shape, item.pose, piece_label(item.id), colours[item.tag], item.locked});
    }
    return picture;
}

inline piece_picture picture_of(const cell_mask& region, const std::vector<pack_item>& items,
                                const packing& packed) {
    SEEDMASON_ASSERT(packed.poses.size() == items.size(), "the packing is not of these items");
    piece_picture picture{region};
    for (std::size_t index = 0; index < items.size(); ++index) {
        picture.pieces.push_back({items[index].shape, packed.poses[index], piece_label(index), index});
    }
    return picture;
}

inline piece_picture picture_of(const cell_mask& region, span<const tile_piece> pieces, const tiling& tiles) {
    piece_picture picture{region};
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        picture.pieces.push_back(
            {pieces[tiles[index].piece].shape, tiles[index].pose, piece_label(index), index});
    }
    return picture;
}

inline cell_mask mask_of(const polyomino& shape) {
    cell_mask mask = *cell_mask::filled(shape.width(), shape.height(), false);
    mark_cells(mask, shape, {}, true);
    return mask;
}

} // namespace detail

/// In `#` and `.`, which `polyomino::parse` reads back.
inline std::string to_text(const polyomino& shape) {
    return to_text(detail::mask_of(shape));
}

inline std::string to_svg(const polyomino& shape) {
    return detail::piece_picture{detail::mask_of(shape), {{shape, pose{}, "", 0}}}.svg("A polyomino");
}

/// An item's letter follows its id, so it stays the same when the item moves.
inline std::string to_text(const inventory& bag) {
    return detail::picture_of(bag).text();
}

/// Items of one tag share a colour. Locked items carry a padlock, and zones are edged in gold.
inline std::string to_svg(const inventory& bag) {
    return detail::picture_of(bag).svg("An inventory");
}

/// `region` and `items` are those that were packed. The first item is `A`.
inline std::string to_text(const cell_mask& region, const std::vector<pack_item>& items,
                           const packing& packed) {
    return detail::picture_of(region, items, packed).text();
}

/// Items that were left out are drawn small and lettered, under the region.
inline std::string to_svg(const cell_mask& region, const std::vector<pack_item>& items,
                          const packing& packed) {
    return detail::picture_of(region, items, packed).svg("A packing");
}

/// `region` and `pieces` are those that were tiled. The first tile is `A`.
inline std::string to_text(const cell_mask& region, const std::vector<tile_piece>& pieces,
                           const tiling& tiles) {
    return detail::picture_of(region, pieces, tiles).text();
}

inline std::string to_svg(const cell_mask& region, const std::vector<tile_piece>& pieces,
                          const tiling& tiles) {
    return detail::picture_of(region, pieces, tiles).svg("A tiling");
}

/// The puzzle, solved.
inline std::string to_text(const puzzle& solved) {
    return to_text(solved.region, solved.pieces, solved.solution);
}

inline std::string to_svg(const puzzle& solved) {
    return to_svg(solved.region, solved.pieces, solved.solution);
}

} // namespace seedmason
