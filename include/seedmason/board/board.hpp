#pragma once

#include "../core/audit.hpp"
#include "../core/cell_mask.hpp"
#include "../core/mask_snapshot.hpp"
#include "../core/names.hpp"
#include "../core/regions.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "object.hpp"
#include "saves/kinds.hpp"
#include "snapshot.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {

namespace detail::placement {
class board_writer;
}

/// A level. A default-made one has no cells, and waits to be filled by a `board_generator`.
///
/// Play may change it: `add`, `move`, `remove` and `dig` keep objects on the floor and off each other, and
/// leave every other rule to the game. An edit that fails changes nothing.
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
        return {objects_.data() + objects_before(kind), count};
    }
    void objects_of(int kind) const&& = delete;

    /// The kinds, in the order of the options.
    span<const board_kind> kinds() const& { return kinds_; }
    void kinds() const&& = delete;

    /// The index of the kind called `name`, if there is one.
    std::optional<int> find_kind(std::string_view name) const { return detail::find_name(kinds_, name); }

    /// The cells in play. What the start cannot reach of the options' floor is rock.
    const cell_mask& floor() const& { return floor_; }
    void floor() const&& = delete;

    /// The floor less the blockers, with doors open. On a new board it is connected, with the exit and
    /// without it.
    const cell_mask& walkable() const& { return walkable_; }
    void walkable() const&& = delete;

    /// The kind of the object on `cell`, if there is one. Any cell may be asked.
    std::optional<int> kind_at(point cell) const {
        const int entry = floor_.in_bounds(cell) ? kind_map_[map_index(cell)] : 0;
        return entry == 0 ? std::nullopt : std::optional<int>{entry - 1};
    }

    /// The object that covers `cell`, if there is one. It looks through the objects of that kind.
    std::optional<board_object> object_at(point cell) const {
        return kind_at(cell) ? std::optional{objects_[index_at(cell)]} : std::nullopt;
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

    /// Adds an object, after the others of its kind.
    ///
    /// Fails with `errc::not_found` for a kind or a variant that the board lacks, and with
    /// `errc::does_not_fit` when it would be off the floor or on another object.
    result<void> add(int kind, point position, int variant = 0) {
        const board_object object{position, kind, variant};
        if (auto fits = check_place(object); !fits) {
            return fits;
        }
        objects_.insert(objects_.begin() + objects_before(kind + 1), object);
        ++kinds_[detail::to_size(kind)].placed;
        cover(object, true);
        return {};
    }

    /// Moves the object that covers `from`, so that this part of it covers `to`. Views stay valid.
    ///
    /// Fails with `errc::not_found` when there is none, and with `errc::does_not_fit` as `add` does.
    result<void> move(point from, point to) {
        if (!kind_at(from)) {
            return no_object_at(from);
        }
        board_object& object = objects_[index_at(from)];
        board_object moved = object;
        moved.position = floor_.in_bounds(to) ? to + (object.position - from) : to;
        cover(object, false);
        const std::optional<point> obstacle = floor_.in_bounds(to) ? obstacle_to(moved) : to;
        object = obstacle ? object : moved;
        cover(object, true);
        return obstacle ? no_space_at(*obstacle) : result<void>{};
    }

    /// Removes the object that covers `cell`. Fails with `errc::not_found` when there is none.
    result<void> remove(point cell) {
        if (!kind_at(cell)) {
            return no_object_at(cell);
        }
        const auto object = objects_.begin() + static_cast<std::ptrdiff_t>(index_at(cell));
        cover(*object, false);
        --kinds_[detail::to_size(object->kind)].placed;
        objects_.erase(object);
        return {};
    }

    /// Turns rock into floor. Fails with `errc::illegal_move` for the floor, the outer wall and beyond.
    result<void> dig(point cell) {
        if (!floor_.in_bounds(cell) || floor_.test(cell)) {
            return detail::fail(errc::illegal_move, cell,
                                floor_.test(cell) ? " is floor already" : " is off the board",
                                "; dig rock that is inside the outer wall");
        }
        floor_.set(cell);
        walkable_.set(cell);
        return {};
    }

    board_snapshot snapshot() const;

    /// A board equal to the one that was saved, by this version or an earlier one.
    ///
    /// Fails with `errc::invalid_snapshot` when the snapshot is damaged or newer, and when objects overlap or
    /// are off the floor.
    static result<board> restore(const board_snapshot& saved);

    friend bool operator==(const board& a, const board& b) {
        return a.tile_seed_ == b.tile_seed_ && a.floor_variants_ == b.floor_variants_ &&
               a.wall_variants_ == b.wall_variants_ && a.moves_ == b.moves_ && a.start_ == b.start_ &&
               a.exit_ == b.exit_ && a.floor_ == b.floor_ && a.kinds_ == b.kinds_ && a.objects_ == b.objects_;
    }
    friend bool operator!=(const board& a, const board& b) { return !(a == b); }

private:
    friend class detail::placement::board_writer;

    std::size_t map_index(point cell) const { return detail::to_size(cell.y * columns() + cell.x); }

    std::ptrdiff_t objects_before(int kind) const {
        std::ptrdiff_t count = 0;
        for (int earlier = 0; earlier < kind; ++earlier) {
            count += kinds()[earlier].placed;
        }
        return count;
    }

    /// The place in `objects_` of the object that covers `cell`. There must be one.
    std::size_t index_at(point cell) const {
        const int kind = *kind_at(cell);
        const std::optional<cell_mask>& footprint = kinds()[kind].footprint;
        const span<const board_object> some = objects_of(kind);
        const auto covers = [&](const board_object& object) {
            return footprint ? footprint->test(cell - object.position) : cell == object.position;
        };
        return detail::to_size(std::find_if(some.begin(), some.end(), covers) - objects_.data());
    }

    void lay_floor(const cell_mask& ground) {
        floor_ = ground;
        walkable_ = ground;
        kind_map_.assign(detail::to_size(columns() * rows()), 0);
        objects_.clear();
    }

    /// Makes `kind_at` and `walkable` show that an object is there, or gone.
    void cover(const board_object& object, bool present) { cover(object, kinds()[object.kind], present); }
    SEEDMASON_ALWAYS_INLINE void cover(const board_object& object, const board_kind& kind, bool present) {
        kind.for_each_cell(object.position, [&](point cell) {
            kind_map_[map_index(cell)] = static_cast<std::uint8_t>(present ? object.kind + 1 : 0);
            if (kind.blocks) {
                walkable_.set(cell, !present);
            }
        });
    }

    /// A cell that `object` would cover, and that is not free floor.
    std::optional<point> obstacle_to(const board_object& object) const {
        // Positions far off the board could overflow when a footprint is added.
        if (object.position.x >= columns() || object.position.y >= rows()) {
            return object.position;
        }
        std::optional<point> obstacle;
        kinds()[object.kind].for_each_cell(object.position, [&](point cell) {
            obstacle = floor_.test(cell) && !kind_at(cell) ? obstacle : cell;
        });
        return obstacle;
    }

    result<void> check_place(const board_object& object) const {
        if (object.kind < 0 || object.kind >= detail::size_of(kinds_) || object.variant < 0 ||
            object.variant >= kinds()[object.kind].variants) {
            return detail::fail(errc::not_found, "the board has no kind ", object.kind, " with a variant ",
                                object.variant, "; choose among its kinds, and their variants");
        }
        const std::optional<point> obstacle = obstacle_to(object);
        return obstacle ? no_space_at(*obstacle) : result<void>{};
    }

    static error no_object_at(point cell) {
        return detail::fail(errc::not_found, "no object is at ", cell, "; choose a cell that one covers");
    }

    error no_space_at(point cell) const {
        const std::optional<int> kind = kind_at(cell);
        return detail::fail(
            errc::does_not_fit, "the object would cover ", cell, ", which ",
            kind ? "holds " + detail::entry_label("kind", detail::to_size(*kind), kinds()[*kind].name)
                 : "is off the floor",
            "; choose free floor");
    }

    result<void> restore_objects(const board_snapshot& saved);
    bool is_as_generated() const;

    cell_mask floor_;
    cell_mask walkable_;
    std::vector<std::uint8_t> kind_map_; ///< Each cell's kind + 1, or 0.
    std::vector<board_kind> kinds_;
    std::vector<board_object> objects_;
    movement moves_ = movement::four_way;
    point start_;
    point exit_;
    std::uint64_t tile_seed_ = 0;
    int floor_variants_ = 1;
    int wall_variants_ = 1;
};

inline board_snapshot board::snapshot() const {
    board_snapshot saved;
    saved.columns = columns();
    saved.rows = rows();
    saved.floor = detail::mask_to_words(floor_);
    saved.ways = detail::ways_of(moves_);
    saved.start_x = start_.x;
    saved.start_y = start_.y;
    saved.exit_x = exit_.x;
    saved.exit_y = exit_.y;
    saved.tile_seed_high = detail::high_half(tile_seed_);
    saved.tile_seed_low = detail::low_half(tile_seed_);
    saved.floor_variants = floor_variants_;
    saved.wall_variants = wall_variants_;
    for (const board_kind& kind : kinds_) {
        detail::save_kind(kind, saved);
    }
    for (const board_object& object : objects_) {
        saved.object_x.push_back(object.position.x);
        saved.object_y.push_back(object.position.y);
        saved.object_variants.push_back(object.variant);
    }
    return detail::sealed(std::move(saved));
}

inline result<board> board::restore(const board_snapshot& saved) {
    if (auto seal = detail::check_seal(saved, "board"); !seal) {
        return seal.error();
    }
    auto kinds = detail::read_kinds(saved);
    const auto ground = detail::mask_from_words(saved.columns, saved.rows, saved.floor);
    if (!kinds || !ground) {
        return kinds ? ground.error() : kinds.error();
    }
    board restored;
    if (saved.columns == 0 || saved.rows == 0) {
        board_snapshot empty = restored.snapshot();
        empty.version = saved.version;
        if (saved.checksum != detail::checksum_of(empty)) {
            return detail::inconsistent_board("it has no cells, yet it is not the empty board");
        }
        return restored;
    }
    restored.lay_floor(*ground);
    restored.kinds_ = std::move(*kinds);
    restored.moves_ = saved.ways == 4                        ? movement::four_way
                      : saved.ways == 8 || saved.version < 2 ? movement::eight_way
                                                             : movement::eight_way_no_corners;
    restored.start_ = {saved.start_x, saved.start_y};
    restored.exit_ = {saved.exit_x, saved.exit_y};
    restored.tile_seed_ = detail::join_halves(saved.tile_seed_high, saved.tile_seed_low);
    restored.floor_variants_ = saved.floor_variants;
    restored.wall_variants_ = saved.wall_variants;
    if (saved.ways != detail::ways_of(restored.moves_) || saved.floor_variants < 1 ||
        saved.wall_variants < 1) {
        return detail::inconsistent_board("ways, floor_variants or wall_variants is out of range");
    }
    if (auto placed = restored.restore_objects(saved); !placed) {
        return placed.error();
    }
    if (!ground->test(restored.start_) || !ground->test(restored.exit_) ||
        restored.start_ == restored.exit_) {
        return detail::inconsistent_board("the start and the exit are not two cells of the floor");
    }
    if (saved.version < 2 && !restored.is_as_generated()) {
        return detail::inconsistent_board("the start does not reach the exit and every free cell");
    }
    return restored;
}

inline result<void> board::restore_objects(const board_snapshot& saved) {
    objects_.reserve(saved.object_x.size());
    for (int kind = 0; kind < detail::size_of(kinds_); ++kind) {
        for (int count = 0; count < kinds()[kind].placed; ++count) {
            const std::size_t next = objects_.size();
            objects_.push_back(
                {{saved.object_x[next], saved.object_y[next]}, kind, saved.object_variants[next]});
            if (!check_place(objects_.back())) {
                return detail::inconsistent_board(
                    "an object is off the floor, on a taken cell or of no such variant");
            }
            cover(objects_.back(), true);
        }
    }
    return {};
}

/// A board of version 1 could not be edited, so it still has the guarantees of a new one.
inline bool board::is_as_generated() const {
    cell_mask short_of_exit = walkable_;
    short_of_exit.set(exit_, false);
    return !kind_at(start_) && !kind_at(exit_) && region_at(walkable_, start_, moves_) == walkable_ &&
           region_at(short_of_exit, start_, moves_) == short_of_exit;
}

} // namespace seedmason
