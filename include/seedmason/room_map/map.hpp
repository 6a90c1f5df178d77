#pragma once

#include "../core/result.hpp"
#include "../core/snapshot.hpp"
#include "../core/span.hpp"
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
    room_ids layer(int index) const { return span<const room_ids>{layers_}[index]; }

    /// The rooms of the next layer that `id` leads to; none in the last layer.
    room_ids exits(int id) const {
        const int next = rooms()[id].layer + 1;
        if (next == layers()) {
            return {};
        }
        const int base = *layers_[next].begin();
        return room_ids::between(base + exits_[id].first, base + exits_[id].last);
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
        saved.kind_names = kind_names_;
        for (const room_ids ids : layers_) {
            saved.layer_sizes.push_back(ids.size());
        }
        for (int id = 0; id < room_count(); ++id) {
            saved.x.push_back(rooms_[id].position.x);
            saved.y.push_back(rooms_[id].position.y);
            saved.kinds.push_back(rooms_[id].kind);
            if (rooms_[id].layer + 1 < layers()) {
                saved.first_exits.push_back(exits_[id].first);
                saved.last_exits.push_back(exits_[id].last);
            }
        }
        return detail::sealed(std::move(saved));
    }

    /// The saved map. Fails with `errc::invalid_snapshot` unless it is whole and keeps this class's promises.
    static result<room_map> restore(const room_map_snapshot& saved) {
        if (auto valid = detail::check_room_map_snapshot(saved); !valid) {
            return valid.error();
        }
        room_map map;
        map.kind_names_ = saved.kind_names;
        map.reserve(detail::size_of(saved.x));
        for (const int size : saved.layer_sizes) {
            const int index = map.layers();
            map.layers_.push_back(room_ids::between(map.room_count(), map.room_count() + size - 1));
            for (const int id : map.layer(index)) {
                const std::size_t at = detail::to_size(id);
                map.rooms_.push_back({index, {saved.x[at], saved.y[at]}, saved.kinds[at]});
            }
        }
        for (std::size_t id = 0; id < saved.first_exits.size(); ++id) {
            map.exits_.push_back(exit_places::of(saved.first_exits[id], saved.last_exits[id]));
        }
        return map;
    }

    friend bool operator==(const room_map& a, const room_map& b) {
        return a.rooms_ == b.rooms_ && a.exits_ == b.exits_ && a.kind_names_ == b.kind_names_;
    }
    friend bool operator!=(const room_map& a, const room_map& b) { return !(a == b); }

private:
    friend class room_map_generator;

    /// A room's leftmost and rightmost exits, counted from the start of their layer.
    struct exit_places {
        std::uint16_t first = 0;
        std::uint16_t last = 0;

        static exit_places of(int leftmost, int rightmost) {
            return {static_cast<std::uint16_t>(leftmost), static_cast<std::uint16_t>(rightmost)};
        }
        bool operator==(exit_places other) const { return first == other.first && last == other.last; }
    };

    void reserve(int rooms) {
        rooms_.reserve(detail::to_size(rooms));
        exits_.reserve(detail::to_size(rooms));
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

    detail::room_table<room> rooms_;
    detail::room_table<exit_places> exits_; ///< For the rooms below the last layer.
    detail::room_table<room_ids> layers_;
    std::vector<std::string> kind_names_;
};

} // namespace seedmason
