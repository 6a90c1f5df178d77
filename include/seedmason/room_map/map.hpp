#pragma once

#include "../core/int_indexed.hpp"
#include "../core/names.hpp"
#include "../core/result.hpp"
#include "../core/snapshot.hpp"
#include "../core/span.hpp"
#include "detail/check_snapshot.hpp"
#include "detail/slopes.hpp"
#include "map_snapshot.hpp"
#include "room.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// Layers of rooms, linked upwards from the entrances to the boss.
///
/// Every room lies on a route from the first layer to the last, every link climbs one layer, and no two
/// links cross as drawn. Ids run layer by layer, left to right. An id or a layer out of range asserts.
/// A default-made map has no rooms.
class room_map {
public:
    using lends_views = void;

    span<const room> rooms() const& { return rooms_; }
    void rooms() const&& = delete;

    int room_count() const { return detail::size_of(rooms_); }
    int layers() const { return detail::size_of(layers_); }

    /// The rooms of a layer. Layer 0 holds the entrances.
    room_ids layer(int index) const {
        SEEDMASON_ASSERT(index >= 0 && index < layers(), "the map has no layer with that index");
        return room_ids::between(layers_[index].low, layers_[index].high);
    }

    /// The rooms of the next layer that `id` leads to; none in the last layer.
    room_ids exits(int id) const {
        SEEDMASON_ASSERT(id >= 0 && id < room_count(), "the map has no room with that id");
        return room_ids::between(id + exits_[id].first, id + exits_[id].last);
    }

    /// The rooms of the layer below that lead to `id`; none for an entrance.
    room_ids entries(int id) const {
        const int below = rooms()[id].layer - 1;
        if (below < 0) {
            return {};
        }
        const room_ids sources = layer(below);
        const int first = first_where(sources, [&](int source) { return exits(source).back() >= id; });
        const int beyond = first_where(sources, [&](int source) { return exits(source).front() > id; });
        return room_ids::between(first, beyond - 1);
    }

    /// The rooms that any of `ids`, all of one layer, lead to. As no links cross, they are consecutive too.
    room_ids exits(room_ids ids) const {
        if (ids.empty()) {
            return {};
        }
        const int from = rooms()[ids.front()].layer;
        SEEDMASON_ASSERT(from == rooms()[ids.back()].layer, "exits: the rooms must be of one layer");
        return from + 1 == layers() ? room_ids{}
                                    : room_ids::between(exits(ids.front()).front(), exits(ids.back()).back());
    }

    /// The room nearest to `position`, if one is within `radius` of it. The lower id wins a tie.
    std::optional<int> room_at(point position, int radius) const {
        SEEDMASON_ASSERT(radius >= 0, "room_at: the radius must not be negative");
        const auto reach = static_cast<std::uint64_t>(radius);
        std::uint64_t least = reach * reach + 1;
        std::optional<int> nearest;
        for (int id = 0; id < room_count(); ++id) {
            const std::uint64_t dx = detail::distance_between(rooms_[id].position.x, position.x);
            const std::uint64_t dy = detail::distance_between(rooms_[id].position.y, position.y);
            if (dx <= reach && dy <= reach && dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest = id;
            }
        }
        return nearest;
    }

    /// The names of the options' kinds, in their order.
    span<const std::string> kind_names() const& { return kind_names_; }
    void kind_names() const&& = delete;

    /// The name of the kind of room `id`; empty if the map has no kinds.
    std::string_view kind_name(int id) const& {
        const int kind = rooms()[id].kind;
        return kind == no_kind ? std::string_view{} : kind_names()[kind];
    }
    void kind_name(int id) const&& = delete;

    /// The index of the kind called `name`, if there is one.
    std::optional<int> find_kind(std::string_view name) const { return detail::find_name(kind_names_, name); }

    /// Changes the kind of room `id`, as an event might in mid-run. No rule is checked. Progress that was
    /// saved on this map, before or after, still restores onto it.
    ///
    /// Fails with `errc::not_found`, changing nothing, if there is no such room or kind.
    result<void> set_kind(int id, int kind) {
        if (id < 0 || id >= room_count()) {
            return detail::fail(errc::not_found, "there is no room ", id, " among the map's ", room_count());
        }
        if (kind < 0 || kind >= detail::size_of(kind_names_)) {
            return detail::fail(errc::not_found, "there is no kind ", kind, " among the map's ",
                                kind_names_.size());
        }
        original_checksum_ = identity();
        rooms_[id].kind = kind;
        return {};
    }

    /// The same for the kind called `name`.
    result<void> set_kind(int id, std::string_view name) {
        const std::optional<int> kind = find_kind(name);
        return kind ? set_kind(id, *kind)
                    : detail::fail(errc::not_found, detail::no_such_kind(kind_names_, name));
    }

    room_map_snapshot snapshot() const {
        room_map_snapshot saved = first_version_snapshot();
        if (original_checksum_.value_or(saved.checksum) == saved.checksum) {
            return saved;
        }
        saved.version = 2;
        saved.identity = *original_checksum_;
        return detail::sealed(std::move(saved));
    }

    /// The saved map. Fails with `errc::invalid_snapshot` unless it is whole and keeps this class's promises.
    static result<room_map> restore(const room_map_snapshot& saved) {
        if (auto valid = detail::check_room_map_snapshot(saved); !valid) {
            return valid.error();
        }
        room_map map;
        const int count = detail::size_of(saved.x);
        map.start_over(saved.kind_names, detail::size_of(saved.layer_sizes), count, count);
        if (saved.version >= 2) {
            map.original_checksum_ = saved.identity;
        }
        for (int index = 0, first = 0; index < map.layers(); first = map.layers_[index++].high + 1) {
            map.layers_[index] = {first, first + saved.layer_sizes[detail::to_size(index)] - 1};
            for (const int id : map.layer(index)) {
                const std::size_t at = detail::to_size(id);
                map.rooms_[id] = {index, {saved.x[at], saved.y[at]}, saved.kinds[at]};
                map.exits_[id] = at < saved.first_exits.size()
                                     ? exit_offsets::from(id, {saved.first_exits[at], saved.last_exits[at]})
                                     : exit_offsets{};
            }
        }
        return map;
    }

    friend bool operator==(const room_map& a, const room_map& b) {
        bool same = a.room_count() == b.room_count() && a.kind_names_ == b.kind_names_;
        for (int id = 0; same && id < a.room_count(); ++id) {
            same = a.rooms_[id] == b.rooms_[id] && a.exits(id) == b.exits(id);
        }
        return same;
    }
    friend bool operator!=(const room_map& a, const room_map& b) { return !(a == b); }

private:
    friend class room_map_generator;
    friend class room_progress;

    /// How far past a room's own id its leftmost and rightmost exits are. By default there are none.
    struct exit_offsets {
        std::uint16_t first = 1;
        std::uint16_t last = 0;

        static exit_offsets from(int id, range exits) {
            return {static_cast<std::uint16_t>(exits.low - id), static_cast<std::uint16_t>(exits.high - id)};
        }
    };

    /// Sizes the map for its rooms to be set. A later map of up to `most_rooms` will need no allocation.
    void start_over(const std::vector<std::string>& names, int layer_count, int rooms_now, int most_rooms) {
        if (kind_names_ != names) {
            kind_names_ = names;
        }
        original_checksum_.reset();
        layers_.resize(detail::to_size(layer_count));
        rooms_.reserve(detail::to_size(most_rooms));
        exits_.reserve(detail::to_size(most_rooms));
        rooms_.resize(detail::to_size(rooms_now));
        exits_.resize(detail::to_size(rooms_now));
    }

    /// What a saved progress knows its map by. Saves hold it, so its meaning never changes: the checksum of
    /// the version 1 snapshot of the map as it was made.
    std::uint32_t identity() const {
        return original_checksum_ && room_count() > 0 ? *original_checksum_
                                                      : first_version_snapshot().checksum;
    }

    room_map_snapshot first_version_snapshot() const {
        room_map_snapshot saved;
        saved.version = 1;
        saved.kind_names = kind_names_;
        const int linked = layers() == 0 ? 0 : layers_.back().low;
        saved.layer_sizes = tabulate(layers(), [&](int index) { return layer(index).size(); });
        saved.x = tabulate(room_count(), [&](int id) { return rooms_[id].position.x; });
        saved.y = tabulate(room_count(), [&](int id) { return rooms_[id].position.y; });
        saved.kinds = tabulate(room_count(), [&](int id) { return rooms_[id].kind; });
        saved.first_exits = tabulate(linked, [&](int id) { return exits(id).front(); });
        saved.last_exits = tabulate(linked, [&](int id) { return exits(id).back(); });
        return detail::sealed(std::move(saved));
    }

    template <class Field>
    static std::vector<std::int32_t> tabulate(int count, Field field) {
        std::vector<std::int32_t> values(detail::to_size(count));
        for (int index = 0; index < count; ++index) {
            values[detail::to_size(index)] = field(index);
        }
        return values;
    }

    /// Bisects `ids` for where `holds` turns true; one past the last if it never does.
    template <class Predicate>
    static int first_where(room_ids ids, Predicate holds) {
        int low = ids.front();
        for (int high = ids.back() + 1; low < high;) {
            const int middle = (low + high) / 2;
            if (holds(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    detail::int_indexed<room> rooms_;
    detail::int_indexed<exit_offsets> exits_;
    detail::int_indexed<range> layers_;
    std::vector<std::string> kind_names_;
    std::optional<std::uint32_t> original_checksum_; ///< Set once the map has been changed.
};

} // namespace seedmason
