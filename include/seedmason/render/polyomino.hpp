#pragma once

// Text and SVG of a shape, an inventory, a packing, a tiling and a puzzle.
//
// In text, top row first, each piece is a letter, a free cell is `.` and an unusable one is a space.

#include "../polyomino.hpp"
#include "cell_mask.hpp"
#include "pieces.hpp"

#include <string>
#include <vector>

namespace seedmason {
namespace detail {

inline piece_picture picture_of(const inventory& bag) {
    piece_picture picture{bag.usable_cells()};
    for (const inventory_item& item : bag.items()) {
        picture.add(item.shape, item.pose, item.id.value - 1, item.locked);
    }
    return picture;
}

inline piece_picture picture_of(const cell_mask& region, const std::vector<pack_item>& items,
                                const packing& packed) {
    SEEDMASON_ASSERT(packed.poses.size() == items.size(), "the packing is not of these items");
    piece_picture picture{region};
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (packed.poses[index]) {
            picture.add(items[index].shape, *packed.poses[index], index);
        } else {
            picture.add_spare(items[index].shape, index);
        }
    }
    return picture;
}

inline piece_picture picture_of(const cell_mask& region, span<const tile_piece> pieces, const tiling& tiles) {
    piece_picture picture{region};
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        picture.add(pieces[tiles[index].piece].shape, tiles[index].pose, index);
    }
    return picture;
}

inline cell_mask mask_of(const polyomino& shape) {
    cell_mask mask;
    mask.assign(shape.width(), shape.height(), false);
    mark_cells(mask, shape, {}, true);
    return mask;
}

} // namespace detail

/// In `#` and `.`, which `polyomino::parse` reads back.
inline std::string to_text(const polyomino& shape) {
    return to_text(detail::mask_of(shape));
}

inline std::string to_svg(const polyomino& shape) {
    detail::piece_picture picture{detail::mask_of(shape)};
    picture.add(shape, {}, 0);
    return picture.svg("A polyomino");
}

/// An item's letter follows its id, so it stays the same when the item moves.
inline std::string to_text(const inventory& bag) {
    return detail::picture_of(bag).text();
}

/// An item's colour follows its id. Locked items carry a padlock.
inline std::string to_svg(const inventory& bag) {
    return detail::picture_of(bag).svg("An inventory");
}

/// `region` and `items` are those that were packed. The first item is `A`.
inline std::string to_text(const cell_mask& region, const std::vector<pack_item>& items,
                           const packing& packed) {
    return detail::picture_of(region, items, packed).text();
}

/// Items that were left out are drawn small, under the region.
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
