#pragma once

#include "../core/cell_mask.hpp"
#include "../core/mask_snapshot.hpp"
#include "../core/regions.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "snapshot.hpp"

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace seedmason {

struct board_object {
    point position;
    int kind = 0;    ///< An index into the options' `kinds`, and the board's.
    int variant = 0; ///< From 0 to the kind's `variants` - 1.

    friend bool operator==(const board_object& a, const board_object& b) {
        return a.position == b.position && a.kind == b.kind && a.variant == b.variant;
    }
    friend bool operator!=(const board_object& a, const board_object& b) { return !(a == b); }
};

/// What a board remembers of an `object_kind`.
struct board_kind {
    std::string name;
    bool blocks = false;
    int variants = 1;
    int wanted = 0; ///< The count that was drawn.
    int placed = 0; ///< Under `wanted` only for a best-effort kind.

    friend bool operator==(const board_kind& a, const board_kind& b) {
        return a.name == b.name && a.blocks == b.blocks && a.variants == b.variants && a.wanted == b.wanted &&
               a.placed == b.placed;
    }
    friend bool operator!=(const board_kind& a, const board_kind& b) { return !(a == b); }
};

/// A finished level. A default-made one has no cells, and waits to be filled by a `board_generator`.
class board {
public:
    using lends_views = void;

    int columns() const { return floor_.columns(); }
    int rows() const { return floor_.rows(); }
    movement moves() const { return moves_; }
    point start() const { return start_; }
    point exit() const { return exit_; }

    /// Every object, kind by kind.
    span<const board_object> objects() const& { return objects_; }
    void objects() const&& = delete;

    /// The objects of one kind. Asserts that there is such a kind.
    span<const board_object> objects_of(int kind) const& {
        const std::size_t count = detail::to_size(kinds()[kind].placed);
        const board_object* first = objects_.data();
        for (int earlier = 0; earlier < kind; ++earlier) {
            first += kinds()[earlier].placed;
        }
        return {first, count};
    }
    void objects_of(int kind) const&& = delete;

    /// The kinds, in the order of the options.
    span<const board_kind> kinds() const& { return kinds_; }
    void kinds() const&& = delete;

    /// The cells in play. What the start cannot reach of the options' floor is rock.
    const cell_mask& floor() const& { return floor_; }
    void floor() const&& = delete;

    /// The floor less the blockers. It is connected, with the exit and without it.
    const cell_mask& walkable() const& { return walkable_; }
    void walkable() const&& = delete;

    /// The kind of the object on `cell`, if there is one. Any cell may be asked.
    std::optional<int> kind_at(point cell) const {
        const int entry = floor_.in_bounds(cell) ? static_cast<int>(kind_map_[map_index(cell)]) : 0;
        return entry == 0 ? std::nullopt : std::optional<int>{entry - 1};
    }

    /// The look of a tile: under `floor_variants` on the floor, and under `wall_variants` elsewhere.
    ///
    /// Asserts that `cell` is on the board or its outer wall.
    int tile_variant(point cell) const {
        SEEDMASON_ASSERT(cell.x >= -1 && cell.y >= -1 && cell.x <= columns() && cell.y <= rows(),
                         "tile_variant: the cell is beyond the outer wall");
        // Tiles are a function of one seed, so they take no memory. Saves depend on it, so it never changes.
        const auto place = static_cast<std::uint64_t>((cell.y + 1) * (columns() + 2)) +
                           static_cast<std::uint64_t>(cell.x + 1);
        const auto variants =
            static_cast<std::uint64_t>(floor_.test(cell) ? floor_variants_ : wall_variants_);
        return static_cast<int>(
            detail::multiply_wide(detail::mix(tile_seed_ + place * detail::golden_step), variants).high);
    }

    board_snapshot snapshot() const {
        board_snapshot saved;
        saved.columns = columns();
        saved.rows = rows();
        saved.floor = detail::mask_to_words(floor_);
        saved.ways = moves_ == movement::four_way ? 4 : 8;
        saved.start_x = start_.x;
        saved.start_y = start_.y;
        saved.exit_x = exit_.x;
        saved.exit_y = exit_.y;
        saved.tile_seed_high = detail::high_half(tile_seed_);
        saved.tile_seed_low = detail::low_half(tile_seed_);
        saved.floor_variants = floor_variants_;
        saved.wall_variants = wall_variants_;
        for (const board_kind& kind : kinds_) {
            saved.kind_names.push_back(kind.name);
            saved.kind_blocks.push_back(kind.blocks ? 1 : 0);
            saved.kind_variants.push_back(kind.variants);
            saved.kind_wanted.push_back(kind.wanted);
            saved.kind_placed.push_back(kind.placed);
        }
        for (const board_object& object : objects_) {
            saved.object_x.push_back(object.position.x);
            saved.object_y.push_back(object.position.y);
            saved.object_variants.push_back(object.variant);
        }
        return detail::sealed(std::move(saved));
    }

    /// A board equal to the one that was saved.
    ///
    /// Fails with `errc::invalid_snapshot` when the snapshot is damaged or newer, when objects overlap or are
    /// off the floor, and when a free cell cannot be reached without stepping on the exit.
    static result<board> restore(const board_snapshot& saved) {
        if (auto valid = detail::check_board_snapshot(saved); !valid) {
            return valid.error();
        }
        auto ground = detail::mask_from_words(saved.columns, saved.rows, saved.floor);
        if (!ground) {
            return ground.error();
        }
        board restored;
        if (saved.columns == 0 || saved.rows == 0) {
            if (saved.checksum != restored.snapshot().checksum) {
                return detail::inconsistent_board("it has no cells, yet it is not the empty board");
            }
            return restored;
        }
        restored.lay_floor(*ground);
        restored.moves_ = saved.ways == 4 ? movement::four_way : movement::eight_way;
        restored.start_ = {saved.start_x, saved.start_y};
        restored.exit_ = {saved.exit_x, saved.exit_y};
        restored.tile_seed_ = detail::join_halves(saved.tile_seed_high, saved.tile_seed_low);
        restored.floor_variants_ = saved.floor_variants;
        restored.wall_variants_ = saved.wall_variants;
        if (!restored.restore_objects(saved)) {
            return detail::inconsistent_board(
                "an object is off the floor, on a taken cell or of no such variant");
        }
        if (!restored.is_playable()) {
            return detail::inconsistent_board("the start does not reach the exit and every free cell");
        }
        return restored;
    }

    friend bool operator==(const board& a, const board& b) {
        return a.tile_seed_ == b.tile_seed_ && a.floor_variants_ == b.floor_variants_ &&
               a.wall_variants_ == b.wall_variants_ && a.moves_ == b.moves_ && a.start_ == b.start_ &&
               a.exit_ == b.exit_ && a.floor_ == b.floor_ && a.kinds_ == b.kinds_ && a.objects_ == b.objects_;
    }
    friend bool operator!=(const board& a, const board& b) { return !(a == b); }

private:
    friend class board_generator;

    /// A cell's kind + 1, or 0. Storing a plain byte would make the compiler reload everything else.
    enum class kind_entry : std::uint8_t {};

    std::size_t map_index(point cell) const { return detail::to_size(cell.y * columns() + cell.x); }

    /// `ground` must have a cell.
    void lay_floor(const cell_mask& ground) {
        floor_ = ground;
        walkable_ = ground;
        kind_map_.resize(detail::to_size(columns() * rows()));
        std::memset(kind_map_.data(), 0, kind_map_.size());
        objects_.clear();
    }

    SEEDMASON_ALWAYS_INLINE void add_object(board_object object, bool blocks) {
        objects_.emplace_back() = object;
        kind_map_[map_index(object.position)] = static_cast<kind_entry>(object.kind + 1);
        if (blocks) {
            walkable_.set(object.position, false);
        }
    }

    bool restore_objects(const board_snapshot& saved) {
        objects_.reserve(saved.object_x.size());
        kinds_ = std::vector<board_kind>(saved.kind_names.size());
        for (std::size_t index = 0; index < saved.kind_names.size(); ++index) {
            kinds_[index] = {saved.kind_names[index], saved.kind_blocks[index] == 1,
                             saved.kind_variants[index], saved.kind_wanted[index], saved.kind_placed[index]};
            const board_kind& kind = kinds_[index];
            for (int count = 0; count < kind.placed; ++count) {
                const std::size_t next = objects_.size();
                const point cell{saved.object_x[next], saved.object_y[next]};
                const int variant = saved.object_variants[next];
                if (!floor_.test(cell) || kind_at(cell) || cell == start_ || cell == exit_ || variant < 0 ||
                    variant >= kind.variants) {
                    return false;
                }
                add_object({cell, static_cast<int>(index), variant}, kind.blocks);
            }
        }
        return true;
    }

    bool is_playable() const {
        if (!floor_.test(start_) || !floor_.test(exit_) || start_ == exit_) {
            return false;
        }
        cell_mask short_of_exit = walkable_;
        short_of_exit.set(exit_, false);
        return region_at(walkable_, start_, moves_) == walkable_ &&
               region_at(short_of_exit, start_, moves_) == short_of_exit;
    }

    cell_mask floor_;
    cell_mask walkable_;
    std::vector<kind_entry> kind_map_;
    std::vector<board_kind> kinds_;
    std::vector<board_object> objects_;
    movement moves_ = movement::four_way;
    point start_;
    point exit_;
    std::uint64_t tile_seed_ = 0;
    int floor_variants_ = 1;
    int wall_variants_ = 1;
};

} // namespace seedmason
