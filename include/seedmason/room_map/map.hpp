#pragma once

#include "../core/result.hpp"
#include "../core/snapshot.hpp"
#include "../core/span.hpp"
#include "map_snapshot.hpp"
#include "room.hpp"
#include "table.hpp"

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

    span<const room> rooms() const& { return {rooms_.begin(), detail::to_size(room_count())}; }
    void rooms() const&& = delete;

    int room_count() const { return layers_.empty() ? 0 : layers_.back().high + 1; }
    int layers() const { return layers_.size(); }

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
    std::optional<int> find_kind(std::string_view name) const {
        return detail::find_room_kind(kind_names_, name);
    }

    room_map_snapshot snapshot() const {
        room_map_snapshot saved;
        saved.kind_names = std::vector<std::string>{kind_names_};
        const int linked = layers() == 0 ? 0 : layers_.back().low;
        saved.layer_sizes = tabulate(layers(), [&](int index) { return layer(index).size(); });
        saved.x = tabulate(room_count(), [&](int id) { return rooms_[id].position.x; });
        saved.y = tabulate(room_count(), [&](int id) { return rooms_[id].position.y; });
        saved.kinds = tabulate(room_count(), [&](int id) { return rooms_[id].kind; });
        saved.first_exits = tabulate(linked, [&](int id) { return exits(id).front(); });
        saved.last_exits = tabulate(linked, [&](int id) { return exits(id).back(); });
        return detail::sealed(std::move(saved));
    }

    /// The saved map. Fails with `errc::invalid_snapshot` unless it is whole and keeps this class's promises.
    static result<room_map> restore(const room_map_snapshot& saved) {
        if (auto valid = detail::check_room_map_snapshot(saved); !valid) {
            return valid.error();
        }
        room_map map;
        map.kind_names_ = std::vector<std::string>{saved.kind_names};
        map.make_room_for(detail::size_of(saved.layer_sizes), detail::size_of(saved.x));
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

    /// How far past a room's own id its leftmost and rightmost exits are. By default there are none.
    struct exit_offsets {
        std::uint16_t first = 1;
        std::uint16_t last = 0;

        static exit_offsets from(int id, range exits) {
            return {static_cast<std::uint16_t>(exits.low - id), static_cast<std::uint16_t>(exits.high - id)};
        }
    };

    void make_room_for(int layer_count, int most_rooms) {
        layers_.resize_for_overwrite(layer_count);
        rooms_.resize_for_overwrite(most_rooms);
        exits_.resize_for_overwrite(most_rooms);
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

    // These two can hold the largest map of their generator; `layers_` says how much of them is set.
    detail::room_table<room> rooms_;
    detail::room_table<exit_offsets> exits_;
    detail::room_table<range> layers_;
    std::vector<std::string> kind_names_;
};

} // namespace seedmason
