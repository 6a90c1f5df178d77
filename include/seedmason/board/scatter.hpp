#pragma once

#include "../rng/bounded.hpp"
#include "site.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// A site that chooses the cells of the current kind at random.
class board_scatter : public board_site {
public:
    using board_site::board_site;

    /// Places objects until there are `count`, or no cell can take another.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE void scatter(int count, Rng& source) {
        count = lesser(count, terrain_.room - used_);
        const point size = terrain_.room_size;
        // After so many darts, listing the candidates that are left is cheaper than finding them by luck.
        int darts = size.x * size.y * 3 / 2 + volley;
        if (size.x * size.y > band_cells && depends_on_order()) {
            darts -= throw_band_by_band(count, darts, source);
        }
        for (; placed() < count && darts > 0; darts -= volley) {
            throw_volley({terrain_.room_corner, size}, volley, count, source);
        }
        if (placed() < count) {
            deal_every_candidate(count, source);
            fill_dead_ends(count);
        }
    }

    /// The same, on `seats` alone.
    template <class Rng>
    SEEDMASON_NOINLINE void scatter_over(const std::vector<int>& seats, int count, Rng& source) {
        int last = used_;
        for (const int cell : seats) {
            if (is_candidate(cell)) {
                cells_[last++] = cell;
            }
        }
        deal(last, count, source);
    }

private:
    static constexpr int volley = 64;
    static constexpr int band_cells = 1 << 16;
    static constexpr int cells_per_cache_line = 16;

    struct target {
        int corner;
        point size;
    };

    bool depends_on_order() const { return kind_.blocks || kind_.reach > 0; }

    /// Keeps a large board's work in the cache: each pass gives every row the same number of darts, a band of
    /// rows at a time. A pass is thin, so that earlier bands gain nothing on later ones. Returns the darts it
    /// threw.
    template <class Rng>
    SEEDMASON_NOINLINE int throw_band_by_band(int count, int most_darts, Rng& source) {
        const point size = terrain_.room_size;
        const int band_rows = band_cells / size.x;
        const int most_per_row = size.x / (8 * (kind_.reach + 1) * (kind_.reach + 1));
        int thrown = 0;
        for (int per_row = 1; per_row > 0 && thrown < most_darts; thrown += per_row * size.y) {
            per_row = lesser((count - placed()) / size.y, most_per_row);
            for (int y = 0; y < size.y; y += band_rows) {
                const target band{terrain_.room_corner + y * grid().stride(),
                                  {size.x, lesser(band_rows, size.y - y)}};
                if (kind_.blocks && per_row * 4 * cells_per_cache_line >= size.x) {
                    prefetch_band(band);
                }
                for (int darts = per_row * band.size.y; darts > 0; darts -= volley) {
                    throw_volley(band, lesser(darts, volley), count, source);
                }
            }
        }
        return thrown;
    }

    /// When the darts will touch most cache lines of a band anyway, memory delivers them faster in order.
    SEEDMASON_ALWAYS_INLINE void prefetch_band(target band) const {
        const int end = band.corner + band.size.y * grid().stride();
        for (int cell = band.corner; cell < end; cell += cells_per_cache_line) {
            walls_.prefetch_at(cell);
            marks_.prefetch_at(cell);
        }
    }

    /// Claims the candidates that the darts hit, until there would be `count`, and then confirms them.
    ///
    /// A miss is listed too, but overwritten, so no branch depends on luck, and the waits for memory overlap.
    template <class Rng>
    SEEDMASON_ALWAYS_INLINE void throw_volley(target box, int darts, int count, Rng& source) {
        const current_kind kind = kind_;
        const int stride = grid().stride();
        int last = used_;
        for (; last - kind.first < count && darts > 0; --darts) {
            const auto [x, y] = draw_digits<int, std::uint32_t>(source, box.size.x, box.size.y);
            const int cell = box.corner + y * stride + x;
            if (kind.min_steps == 0 || steps_[cell] >= kind.min_steps) {
                cells_[last] = cell;
                last += marks_.take_unless(cell, kind.avoid);
            }
        }
        if (depends_on_order()) {
            confirm_claims(last);
        } else {
            used_ = last;
        }
    }

    /// Blockers and spaced objects also depend on the claims before them.
    void confirm_claims(int last) {
        for (int next = used_; kind_.blocks && grid().size() > band_cells && next < last; ++next) {
            walls_.prefetch_at(cells_[next] - grid().stride());
            walls_.prefetch_at(cells_[next]);
            walls_.prefetch_at(cells_[next] + grid().stride());
        }
        for (int next = used_; next < last; ++next) {
            const int cell = cells_[next];
            if (marks_.has_any(cell, cell_marks::crowded) || !try_occupy(cell)) {
                marks_.remove(cell, cell_marks::taken);
            }
        }
    }

    template <class Rng>
    SEEDMASON_NOINLINE void deal_every_candidate(int count, Rng& source) {
        int last = used_;
        for (int cell = 0; cell < grid().size(); ++cell) {
            if (is_candidate(cell)) {
                cells_[last++] = cell;
            }
        }
        deal(last, count, source);
    }

    /// Tries the candidates listed after the cells in use, up to `last`, in random order.
    template <class Rng>
    void deal(int last, int count, Rng& source) {
        for (int next = used_; next < last && placed() < count; ++next) {
            std::swap(cells_[next], cells_[next + source.below(last - next)]);
            try_place(cells_[next]);
        }
    }
};

} // namespace seedmason::detail
