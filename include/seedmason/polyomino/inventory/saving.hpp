#pragma once

#include "../../core/mask_snapshot.hpp"
#include "../grid/limits.hpp"
#include "../inventory_snapshot.hpp"
#include "contents.hpp"

#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Nests a 32-bit number in a snapshot's list of words, or a list of them after its length.
template <class Field>
void write_words(std::vector<std::uint32_t>& words, const Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        words.push_back(static_cast<std::uint32_t>(field));
    } else {
        write_words(words, field.size());
        for (const auto number : field) {
            write_words(words, number);
        }
    }
}

/// The inverse of `write_words`. It moves `next` on, and past the end it reads zeros.
template <class Field>
void read_words(const std::vector<std::uint32_t>& words, std::size_t& next, Field& field) {
    if constexpr (std::is_integral_v<Field>) {
        field = next < words.size() ? static_cast<Field>(words[next]) : 0;
        ++next;
    } else {
        std::size_t length = 0;
        read_words(words, next, length);
        field.resize(length > 0 ? lesser(length, words.size() - next + 1) : 0);
        for (auto& number : field) {
            read_words(words, next, number);
        }
    }
}

inline inventory_snapshot save_inventory(const inventory_contents& contents, std::uint32_t last_id) {
    inventory_snapshot saved;
    saved.columns = contents.usable.columns();
    saved.rows = contents.usable.rows();
    saved.usable = mask_to_words(contents.usable);
    saved.last_id = last_id;
    for (const inventory_item& item : contents.items.all()) {
        saved.ids.push_back(item.id.value);
        saved.tags.push_back(item.tag);
        saved.xs.push_back(item.pose.position.x);
        saved.ys.push_back(item.pose.position.y);
        saved.turns.push_back(item.pose.turns);
        saved.mirrored.push_back(item.pose.mirrored ? 1 : 0);
        saved.locked.push_back(item.locked ? 1 : 0);
        saved.heights.push_back(item.shape.height());
        for (int y = 0; y < item.shape.height(); ++y) {
            saved.shape_rows.push_back(item.shape.row_bits(y));
        }
    }
    for (const zone& area : contents.zones) {
        write_words(saved.zones,
                    std::vector{area.position.x, area.position.y, area.cells.columns(), area.cells.rows()});
        write_words(saved.zones, mask_to_words(area.cells));
        write_words(saved.zones, area.tags);
    }
    return sealed(std::move(saved));
}

template <class... Parts>
error damaged_inventory(const Parts&... parts) {
    return inconsistent_snapshot("inventory", parts...);
}

/// Says whether the saved zones are possible.
inline bool load_zones(const inventory_snapshot& saved, std::vector<zone>& zones) {
    for (std::size_t next = 0; saved.version >= 2 && next < saved.zones.size();) {
        std::vector<int> box;
        std::vector<std::uint32_t> words;
        std::vector<std::uint32_t> tags;
        read_words(saved.zones, next, box);
        read_words(saved.zones, next, words);
        read_words(saved.zones, next, tags);
        const auto cells = box.size() == 4 ? mask_from_words(box[2], box[3], words) : error{};
        if (!cells || next > saved.zones.size() || size_of(zones) == max_zones) {
            return false;
        }
        zones.push_back({*cells, std::move(tags), {box[0], box[1]}});
    }
    return prepare_zones(zones, saved.columns, saved.rows).has_value();
}

/// The shape whose rows start at `first`, if they are exactly those of a shape.
inline result<polyomino> load_shape(const std::vector<std::uint32_t>& rows, std::size_t first, int height) {
    if (height < 1 || height > polyomino::max_side || to_size(height) > rows.size() - first) {
        return error{};
    }
    const std::vector<std::uint32_t> own(rows.data() + first, rows.data() + first + height);
    const auto shape = polyomino::from_mask(*mask_from_words(polyomino::max_side, height, own));
    const bool has_no_margin = shape && shape->height() == height && shape->row_bits(0) == rows[first];
    return has_no_margin ? shape : error{};
}

inline result<void> load_items(const inventory_snapshot& saved, inventory_contents& contents) {
    const std::size_t count = saved.ids.size();
    for (const std::size_t length : {saved.tags.size(), saved.xs.size(), saved.ys.size(), saved.turns.size(),
                                     saved.mirrored.size(), saved.locked.size(), saved.heights.size()}) {
        if (length != count) {
            return damaged_inventory("it has ", count, " ids, and a list of ", length, " entries for them");
        }
    }
    contents.items.reserve(count);
    std::size_t next_row = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const auto shape = load_shape(saved.shape_rows, next_row, saved.heights[at]);
        if (!shape) {
            return damaged_inventory("item ", saved.ids[at], " has an impossible shape");
        }
        next_row += to_size(shape->height());
        const pose lying{{saved.xs[at], saved.ys[at]}, saved.turns[at], saved.mirrored[at] == 1};
        const inventory_item item{{saved.ids[at]}, *shape, lying, saved.tags[at], saved.locked[at] == 1};
        const bool has_new_id =
            item.id && item.id.value <= saved.last_id && !contents.items.contains(item.id);
        const bool is_in_range = range{0, 3}.contains(lying.turns) &&
                                 range{0, 1}.contains(saved.mirrored[at]) &&
                                 range{0, 1}.contains(saved.locked[at]);
        if (!has_new_id || !is_in_range || is_conflict(contents.first_conflict(item.cells(), item.tag))) {
            return damaged_inventory("item ", saved.ids[at], " has an impossible id, pose or lock");
        }
        contents.add(item);
    }
    if (next_row != saved.shape_rows.size()) {
        return damaged_inventory("it has ", saved.shape_rows.size(), " shape rows, and its items use ",
                                 next_row);
    }
    return {};
}

inline result<void> load_inventory(const inventory_snapshot& saved, inventory_contents& contents) {
    if (auto seal = check_seal(saved, "inventory"); !seal) {
        return seal;
    }
    if (saved.columns > max_region_side || saved.rows > max_region_side ||
        saved.ids.size() > to_size(max_region_items)) {
        return damaged_inventory(saved.ids.size(), " items in ", saved.columns, " x ", saved.rows,
                                 " cells are past the limits");
    }
    const auto usable = mask_from_words(saved.columns, saved.rows, saved.usable);
    if (!usable) {
        return usable.error();
    }
    contents = inventory_contents{*usable};
    if (!load_zones(saved, contents.zones)) {
        return damaged_inventory("its zones are impossible");
    }
    return load_items(saved, contents);
}

} // namespace seedmason::detail
