#pragma once

#include "../core/result.hpp"
#include "../core/snapshot.hpp"
#include "../core/span.hpp"
#include "detail/walks.hpp"
#include "map.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {

/// What a room is to the player.
enum class room_state {
    visited,   ///< On the path so far. The current room is too.
    available, ///< One move away.
    reachable, ///< Further on, along some route from here.
    cut_off,   ///< No route from here leads to it.
};

/// A saved `room_progress`. The map is saved apart; this holds only enough of it to recognise it. It has
/// version 1 unless `set_kind` has been called on the progress.
struct room_progress_snapshot {
    std::uint32_t version = 2;
    std::uint32_t map_checksum = 0;
    std::vector<std::int32_t> path;
    std::uint32_t checksum = 0;
    /// From version 2: the rooms that the run has changed, and their kinds.
    std::vector<std::int32_t> changed_rooms{}, changed_kinds{};

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("map_checksum", self.map_checksum);
        visit("path", self.path);
        if (self.version >= 2) {
            visit("changed_rooms", self.changed_rooms);
            visit("changed_kinds", self.changed_kinds);
        }
        visit("checksum", self.checksum);
    }
};

/// A player's way through a map, of which it keeps its own copy. Moves and queries allocate nothing.
class room_progress {
public:
    using lends_views = void;

    room_progress() = default;

    /// Stands before the entrances.
    explicit room_progress(room_map walked)
        : map_{std::move(walked)}, path_(detail::to_size(map_.layers()), none),
          left_first_{detail::walking_order(map_, true)}, right_first_{detail::walking_order(map_, false)} {}

    const room_map& map() const& { return map_; }
    void map() const&& = delete;

    /// The rooms visited, one for each layer so far.
    span<const int> path() const& { return {path_.data(), detail::to_size(next_layer())}; }
    void path() const&& = delete;

    /// The room the player is in; none before the first move.
    std::optional<int> current() const {
        return path().empty() ? std::nullopt : std::optional<int>{path().back()};
    }

    /// Whether the player has reached the last layer.
    bool finished() const { return next_layer() == map_.layers(); }

    /// The rooms that `move_to` accepts: the entrances at first, then the current room's exits.
    room_ids choices() const {
        return finished() ? room_ids{} : moves_ == 0 ? map_.layer(0) : map_.exits(path_[moves_ - 1]);
    }

    /// Asserts that the map has a room `id`.
    room_state state(int id) const {
        const int layer = map_.rooms()[id].layer;
        if (layer < next_layer()) {
            return path_[layer] == id ? room_state::visited : room_state::cut_off;
        }
        if (const std::optional<int> here = current();
            here && (left_first_[id] < left_first_[*here] || right_first_[id] < right_first_[*here])) {
            return room_state::cut_off;
        }
        return layer == next_layer() ? room_state::available : room_state::reachable;
    }

    /// Follows a link. Fails with `errc::illegal_move`, changing nothing, unless `id` is among `choices()`.
    result<void> move_to(int id) { return enter(id, choices()); }

    /// Enters any room of the next layer, linked or not. Fails with `errc::illegal_move` for any other.
    result<void> jump_to(int id) { return enter(id, finished() ? room_ids{} : map_.layer(next_layer())); }

    /// Changes a room of its own copy of the map, as `room_map::set_kind` does. The run goes on, and its
    /// snapshot holds the change.
    result<void> set_kind(int id, int kind) { return note_change(id, map_.set_kind(id, kind)); }
    result<void> set_kind(int id, std::string_view name) { return note_change(id, map_.set_kind(id, name)); }

    room_progress_snapshot snapshot() const {
        room_progress_snapshot saved{
            changed_.empty() ? 1U : 2U, map_.identity(), {path().begin(), path().end()}};
        for (int id = 0; id < detail::size_of(changed_); ++id) {
            if (changed_[id] != 0) {
                saved.changed_rooms.push_back(id);
                saved.changed_kinds.push_back(map_.rooms()[id].kind);
            }
        }
        return detail::sealed(std::move(saved));
    }

    /// The saved progress through `walked`. Fails with `errc::invalid_snapshot` if the snapshot is damaged,
    /// or was made on another map.
    static result<room_progress> restore(const room_progress_snapshot& saved, room_map walked) {
        if (auto seal = detail::check_seal(saved, "room_progress"); !seal) {
            return seal.error();
        }
        if (saved.map_checksum != walked.identity()) {
            return detail::fail(errc::invalid_snapshot,
                                "room_progress snapshot was made on another map; restore it with its own");
        }
        room_progress progress{std::move(walked)};
        for (const int id : saved.path) {
            if (!progress.jump_to(id)) {
                return detail::inconsistent_snapshot("room_progress", "room ", id, " is not in layer ",
                                                     progress.moves_);
            }
        }
        const std::size_t changes = saved.version >= 2 ? saved.changed_rooms.size() : 0;
        bool changes_fit = saved.version < 2 || saved.changed_kinds.size() == changes;
        for (std::size_t at = 0; changes_fit && at < changes; ++at) {
            changes_fit = progress.set_kind(saved.changed_rooms[at], saved.changed_kinds[at]).has_value();
        }
        if (!changes_fit) {
            return detail::inconsistent_snapshot("room_progress",
                                                 "it changes a room or names a kind that the map lacks");
        }
        return progress;
    }

    friend bool operator==(const room_progress& a, const room_progress& b) {
        return a.map_ == b.map_ && a.path_ == b.path_;
    }
    friend bool operator!=(const room_progress& a, const room_progress& b) { return !(a == b); }

private:
    static constexpr int none = -1;

    /// A moved-from object keeps its count of moves, but has no layers.
    int next_layer() const { return detail::lesser(moves_, map_.layers()); }

    result<void> note_change(int id, result<void> outcome) {
        if (outcome) {
            changed_.resize(map_.rooms().size());
            changed_[id] = 1;
        }
        return outcome;
    }

    result<void> enter(int id, room_ids legal) {
        if (legal.empty()) {
            return detail::fail(errc::illegal_move, "room ", id,
                                " cannot be entered, as the run is finished");
        }
        if (!legal.contains(id)) {
            return detail::fail(errc::illegal_move, "room ", id,
                                " cannot be entered from here; the choices are the rooms ",
                                range{legal.front(), legal.back()});
        }
        path_[moves_++] = id;
        return {};
    }

    room_map map_;
    detail::int_indexed<int> path_;       ///< The room visited in each layer, or `none`.
    detail::int_indexed<int> left_first_; ///< See `detail::walking_order`.
    detail::int_indexed<int> right_first_;
    detail::int_indexed<int> changed_; ///< 1 for each room that `set_kind` has changed; empty until then.
    int moves_ = 0;
};

} // namespace seedmason
