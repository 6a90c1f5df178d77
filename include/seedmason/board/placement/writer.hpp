#pragma once

#include "../board.hpp"
#include "draft.hpp"

#include <cstdint>

namespace seedmason::detail::placement {

/// Turns a finished draft into a board, and chooses the looks of its objects.
class board_writer {
public:
    static void write(const board_draft& draft, const board_options& options, std::uint64_t tile_seed,
                      rng& source, board& out) {
        // A generator's draft can hold the cells of any seed, so no refill needs more.
        out.objects_.reserve(draft.cells.capacity());
        out.lay_floor(draft.terrain.floor);
        out.moves_ = options.moves;
        out.start_ = draft.grid().point_of(draft.start);
        out.exit_ = draft.grid().point_of(draft.exit);
        out.tile_seed_ = tile_seed;
        out.floor_variants_ = options.floor_variants;
        out.wall_variants_ = options.wall_variants;
        out.kinds_.resize(options.kinds.size());
        for (int index = 0; index < size_of(options.kinds); ++index) {
            write_kind(kind_of(options, index), draft.kinds[index], out.kinds_[to_size(index)]);
            write_objects(draft, index, source, out);
        }
    }

private:
    /// Member by member, so that a refill reuses the memory of the name and the footprint.
    static void write_kind(const object_kind& kind, const kind_state& state, board_kind& out) {
        out.name = kind.name;
        out.blocks = kind.blocks;
        out.variants = kind.variants;
        out.wanted = state.wanted;
        out.placed = kind.footprint ? state.cell_count / state.cells_per_object() : state.cell_count;
        out.footprint = kind.footprint;
        out.approachable = kind.approachable;
        out.avoidable = kind.avoidable;
        out.key = state.is_door() ? std::optional<int>{state.key} : std::nullopt;
    }

    static void write_objects(const board_draft& draft, int kind, rng& source, board& out) {
        const kind_state& state = draft.kinds[kind];
        const padded_grid grid = draft.grid();
        const point first_part = state.footprint.empty() ? point{} : state.footprint.front();
        const board_kind& written = out.kinds_[to_size(kind)];
        const bool weighted = state.weights.size() > 0;
        const int cells_per_object = state.cells_per_object();
        const span<const int> cells = draft.cells_of(kind);
        for (const int* cell = cells.begin(); cell != cells.end(); cell += cells_per_object) {
            const int variant = weighted ? state.weights.pick(source) : source.below(written.variants);
            const board_object object{grid.point_of(*cell) - first_part, kind, variant};
            out.objects_.emplace_back() = object;
            out.cover(object, written, true);
        }
    }
};

} // namespace seedmason::detail::placement
