#pragma once

#include "../polyomino/grid/limits.hpp"
#include "../polyomino/item.hpp"
#include "svg.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

/// SVG path data a little inside the cells of `shape`, with round corners: a loop for the outside, and one
/// for each hole. `origin` is where the shape's bottom left lands in the picture.
inline std::string outline_of(const polyomino& shape, point origin, int cell_size) {
    std::string path;
    char command = 'M';
    // `turn` is 1 for a turn to the left, outwards, and -1 for one to the right.
    const auto round_corner = [&](point cell, point outward, point ahead, int turn) {
        const auto add = [&](char separator, double further_ahead, double further_out) {
            constexpr double inset = 0.05;
            const double along = 0.5 + turn * inset + further_ahead;
            const double out = 0.5 - inset + further_out;
            path += concat(
                separator,
                svg_number(origin.x + cell_size * (cell.x + 0.5 + ahead.x * along + outward.x * out)), ' ',
                svg_number(origin.y - cell_size * (cell.y + 0.5 + ahead.y * along + outward.y * out)));
        };
        constexpr double radius = 0.2;
        add(std::exchange(command, 'L'), -radius, 0);
        add('Q', 0, 0);
        add(' ', 0, turn * radius);
    };
    const point up{0, 1};
    cell_mask traced_tops = *cell_mask::filled(shape.width(), shape.height(), false);
    for_each_edge(shape, [&](point cell, point outward) {
        if (outward != up || traced_tops.test(cell)) {
            return;
        }
        // Walks along the edges with the shape on its right hand, until it is back on this one.
        for (command = 'M'; outward != up || !traced_tops.test(cell);) {
            traced_tops.set(cell, outward == up || traced_tops.test(cell));
            const point ahead{outward.y, -outward.x};
            if (!shape.contains(cell + ahead)) {
                round_corner(cell, outward, ahead, -1);
                outward = ahead;
            } else if (shape.contains(cell + ahead + outward)) {
                round_corner(cell, outward, ahead, 1);
                cell = cell + ahead + outward;
                outward = point{} - ahead;
            } else {
                cell = cell + ahead;
            }
        }
        path += 'Z';
    });
    return path;
}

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
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            draw_piece(out, pieces[index], origins[index]);
        }
        if (extent.y > bottom) {
            write(out, "Left out", {margin, bottom + 24}, "start", palette::muted);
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

    static void write(svg_writer& out, std::string_view text, point at, std::string_view anchor,
                      std::string_view fill) {
        out.element("text",
                    {{"x", at.x}, {"y", at.y}, {"text-anchor", anchor}, {"fill", fill}, {"font-size", 16}},
                    text);
    }

    /// The label is on the first cell, and a stud on each other lets the eye count them.
    static void draw_piece(svg_writer& out, const piece& drawn, point origin) {
        const polyomino lying = drawn.shape.oriented(drawn.at.value_or(pose{}));
        const std::string_view colour = palette::accent(drawn.colour);
        out.element("path", {{"d", outline_of(lying, origin, drawn.at ? cell_size : spare_cell_size)},
                             {"fill", colour}});
        if (!drawn.at) {
            write(out, drawn.label, origin - point{0, lying.height() * spare_cell_size + 4}, "start", colour);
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
        write(out, drawn.label, middle + point{0, drawn.locked ? 12 : 5}, "middle", palette::card);
        if (drawn.locked) {
            const char* padlock = "m-5-10h1v-1a4 4 0 0 1 8 0v1h1v8h-10zm2.5 0h5v-1a2.5 2.5 0 0 0-5 0z";
            out.element("path",
                        {{"d", concat('M', middle.x, ' ', middle.y, padlock)}, {"fill", palette::card}});
        }
    }
};

} // namespace detail
} // namespace seedmason
