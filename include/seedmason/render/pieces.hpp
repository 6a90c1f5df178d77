#pragma once

#include "../polyomino/item.hpp"
#include "../polyomino/occupancy.hpp"
#include "outline.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {

/// What pictures call the piece at `index` of a list: `A` to `Z`, `a` to `z`, `0` to `9`, then `A2` and so
/// on. Text has space for the first character only.
inline std::string piece_label(std::size_t index) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    const std::size_t round = index / letters.size();
    return letters[index % letters.size()] + (round > 0 ? std::to_string(round + 1) : "");
}

/// What pictures call an item, wherever it lies. Item 1 is `A`.
inline std::string piece_label(item_id id) {
    return piece_label(id.value - 1);
}

namespace detail {

/// Pieces in a region, as text or SVG.
struct piece_picture {
    struct piece {
        polyomino shape;
        std::optional<pose> at; ///< None for a piece that was left out.
        std::string label;
        std::size_t colour;
        bool locked = false;
    };

    static constexpr int cell_size = 40;
    static constexpr int spare_cell_size = 12;
    static constexpr int margin = 20;

    cell_mask region;
    std::vector<piece> pieces{};
    cell_mask zoned{}; ///< The cells that are in a zone.

    std::string text() const {
        const int stride = region.columns() + 1;
        const auto place_of = [&](point cell) {
            return to_size((region.rows() - 1 - cell.y) * stride + cell.x);
        };
        std::string text(to_size(stride * region.rows()), ' ');
        for (int y = 0; y < region.rows(); ++y) {
            text[place_of({region.columns(), y})] = '\n';
        }
        region.for_each_cell([&](point cell) { text[place_of(cell)] = zoned.test(cell) ? ':' : '.'; });
        for_each_covered_cell([&](point cell, const piece& drawn) { text[place_of(cell)] = drawn.label[0]; });
        return text;
    }

    std::string svg(std::string_view title) const {
        const int bottom = margin + region.rows() * cell_size;
        point extent{margin + region.columns() * cell_size, bottom};
        const std::vector<point> origins = place_pieces(extent);
        svg_writer out{1.0 * extent.x + margin, 1.0 * extent.y + margin, title};
        draw_cells(out, bottom);
        out.open("g", {{"font-size", 15}, {"font-weight", "bold"}, {"text-anchor", "middle"}});
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            draw_piece(out, pieces[index], origins[index]);
        }
        out.close("g");
        if (extent.y > bottom) {
            out.element("text",
                        {{"x", margin}, {"y", bottom + 24}, {"font-size", 14}, {"fill", palette::muted}},
                        "Left out");
        }
        return out.finish();
    }

private:
    template <class Visitor>
    void for_each_covered_cell(Visitor visit) const {
        for (const piece& drawn : pieces) {
            if (drawn.at) {
                for (const point cell : drawn.shape.cells_at(*drawn.at)) {
                    SEEDMASON_ASSERT(region.test(cell), "a piece lies outside the region that is drawn");
                    visit(cell, drawn);
                }
            }
        }
    }

    /// Where the bottom left of each piece is drawn. Those left out go in rows under the region, each below
    /// its label; `extent` starts as the region's bottom right, and grows to hold them.
    std::vector<point> place_pieces(point& extent) const {
        const point frame = extent;
        point next{margin, frame.y + 54};
        std::vector<point> origins;
        for (const piece& drawn : pieces) {
            if (drawn.at) {
                origins.push_back(
                    {margin + drawn.at->position.x * cell_size, frame.y - drawn.at->position.y * cell_size});
                continue;
            }
            const int width = greater(drawn.shape.width(), size_of(drawn.label)) * spare_cell_size;
            if (next.x > margin && next.x + width > frame.x) {
                next = {margin, extent.y + 28};
            }
            origins.push_back({next.x, next.y + drawn.shape.height() * spare_cell_size});
            extent = {greater(extent.x, next.x + width), greater(extent.y, origins.back().y)};
            next.x += width + spare_cell_size;
        }
        return origins;
    }

    /// A square for each cell that no piece covers, and a gold one under each cell of a zone.
    void draw_cells(svg_writer& out, int bottom) const {
        cell_mask empty = region;
        for_each_covered_cell([&](point cell, const piece&) { empty.set(cell, false); });
        region.for_each_cell([&](point cell) {
            const double inset = zoned.test(cell) ? 0.5 : 2.5;
            if (empty.test(cell) || zoned.test(cell)) {
                out.element("rect", {{"x", margin + cell.x * cell_size + inset},
                                     {"y", bottom - (cell.y + 1) * cell_size + inset},
                                     {"width", cell_size - 2 * inset},
                                     {"height", cell_size - 2 * inset},
                                     {"rx", 6},
                                     {"fill", palette::panel},
                                     {"stroke", zoned.test(cell) ? palette::gold : palette::line}});
            }
        });
    }

    /// The label is on the first cell, and a stud on each other lets the eye count them.
    static void draw_piece(svg_writer& out, const piece& drawn, point origin) {
        const polyomino lying = drawn.shape.oriented(drawn.at.value_or(pose{}));
        const std::string_view colour = palette::accent(drawn.colour);
        out.element("path", {{"d", outline_of(lying, origin, drawn.at ? cell_size : spare_cell_size)},
                             {"fill", colour}});
        if (!drawn.at) {
            out.element("text",
                        {{"x", origin.x},
                         {"y", origin.y - lying.height() * spare_cell_size - 4},
                         {"text-anchor", "start"},
                         {"fill", colour}},
                        drawn.label);
            return;
        }
        const point first{lowest_bit(lying.row_bits(lying.height() - 1)), lying.height() - 1};
        const auto centre_of = [&](point cell) {
            return origin + point{cell.x * cell_size + cell_size / 2, -cell.y * cell_size - cell_size / 2};
        };
        std::string studs;
        for (const point cell : lying.cells()) {
            studs += cell != first ? concat('M', centre_of(cell).x, ' ', centre_of(cell).y, "h0.01") : "";
        }
        out.element("path", {{"d", studs},
                             {"stroke", palette::card},
                             {"stroke-opacity", 0.16},
                             {"stroke-width", 12},
                             {"stroke-linecap", "round"}});
        const point middle = centre_of(first);
        out.element("text",
                    {{"x", middle.x}, {"y", middle.y + (drawn.locked ? 12 : 5)}, {"fill", palette::card}},
                    drawn.label);
        if (drawn.locked) {
            const char* padlock = "m-5-10h1v-1a4 4 0 0 1 8 0v1h1v8h-10zm2.5 0h5v-1a2.5 2.5 0 0 0-5 0z";
            out.element("path",
                        {{"d", concat('M', middle.x, ' ', middle.y, padlock)}, {"fill", palette::card}});
        }
    }
};

} // namespace detail
} // namespace seedmason
