#pragma once

#include "../../polyomino.hpp"
#include "svg.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// SVG path data a little inside the cells of `shape`, with round corners: a loop for the outside, and one
/// for each hole. `origin` is where the shape's bottom left lands in the picture.
inline std::string outline_of(const polyomino& shape, point origin, int cell_size) {
    constexpr double inset = 0.05;
    constexpr double radius = 0.2;
    std::string path;
    // `turn` is 1 for a turn to the left, outwards, and -1 for one to the right.
    const auto round_corner = [&](point cell, point outward, point ahead, int turn) {
        const auto from_corner = [&](double further_ahead, double further_out) {
            const double along = 0.5 + turn * inset + further_ahead;
            const double out = 0.5 - inset + further_out;
            return vec2{origin.x + cell_size * (cell.x + 0.5 + ahead.x * along + outward.x * out),
                        origin.y - cell_size * (cell.y + 0.5 + ahead.y * along + outward.y * out)};
        };
        path += path.empty() || path.back() == 'Z' ? 'M' : 'L';
        append_xml(path, "{}Q{} {}", from_corner(-radius, 0), from_corner(0, 0),
                   from_corner(0, turn * radius));
    };
    const point up{0, 1};
    cell_mask traced_tops = *cell_mask::filled(shape.width(), shape.height(), false);
    for_each_edge(shape, [&](point cell, point outward) {
        if (outward != up || traced_tops.test(cell)) {
            return;
        }
        // Walks along the edges with the shape on its right hand, until it is back on this one.
        while (outward != up || !traced_tops.test(cell)) {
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

    cell_mask region;
    std::vector<piece> pieces{};
    cell_mask zoned{}; ///< The cells that are in a zone.

    std::string text() const {
        std::string text;
        for (int y = 0; y < region.rows(); ++y) {
            text.append(to_size(region.columns()), ' ') += '\n';
        }
        region.for_each_cell([&](point cell) { text[place_in_text(cell)] = zoned.test(cell) ? ':' : '.'; });
        for (const piece& drawn : pieces) {
            if (drawn.at) {
                for (const point cell : drawn.shape.cells_at(*drawn.at)) {
                    SEEDMASON_ASSERT(region.test(cell), "a piece lies outside the region that is drawn");
                    text[place_in_text(cell)] = drawn.label[0];
                }
            }
        }
        return text;
    }

    /// Pieces that were left out go in rows under the region, each below its label.
    std::string svg(std::string_view title) const {
        const point frame{margin + region.columns() * cell_size, margin + region.rows() * cell_size};
        point extent = frame;
        point next_left_out{margin, frame.y + 54};
        std::string svg = empty_cells(frame.y);
        for (const piece& drawn : pieces) {
            if (drawn.at) {
                draw_placed(
                    svg, drawn,
                    {margin + drawn.at->position.x * cell_size, frame.y - drawn.at->position.y * cell_size});
                continue;
            }
            const int width = greater(drawn.shape.width(), size_of(drawn.label)) * left_out_cell_size;
            if (next_left_out.x > margin && next_left_out.x + width > frame.x) {
                next_left_out = {margin, extent.y + 28};
            }
            const point origin = next_left_out + point{0, drawn.shape.height() * left_out_cell_size};
            const std::string_view colour = palette::accent(drawn.colour);
            add_line(svg, filled_path, outline_of(drawn.shape, origin, left_out_cell_size), colour);
            add_line(svg, caption, next_left_out.x, next_left_out.y - 4, "start", colour, drawn.label);
            extent = {greater(extent.x, origin.x + width), greater(extent.y, origin.y)};
            next_left_out.x += width + left_out_cell_size;
        }
        if (extent.y > frame.y) {
            add_line(svg, caption, margin, frame.y + 24, "start", palette::muted, "Left out");
        }
        return svg_document({1.0 * extent.x + margin, 1.0 * extent.y + margin}, title, std::move(svg));
    }

private:
    static constexpr int cell_size = 40;
    static constexpr int left_out_cell_size = 12;
    static constexpr int margin = 20;
    static constexpr auto filled_path = R"(<path d="{}" fill="{}"/>)";
    static constexpr auto caption =
        R"(<text x="{}" y="{}" text-anchor="{}" fill="{}" font-size="16">{}</text>)";

    std::size_t place_in_text(point cell) const {
        return to_size((region.rows() - 1 - cell.y) * (region.columns() + 1) + cell.x);
    }

    /// A square for each cell that no piece covers, and a gold one under each cell of a zone.
    std::string empty_cells(int bottom) const {
        const std::string symbols = text();
        std::string svg;
        region.for_each_cell([&](point cell) {
            const double inset = zoned.test(cell) ? 0.5 : 2.5;
            const double side = cell_size - 2 * inset;
            if (zoned.test(cell) || symbols[place_in_text(cell)] == '.') {
                add_line(svg, R"(<rect x="{}" y="{}" width="{}" height="{}" rx="6" fill="{}" stroke="{}"/>)",
                         margin + cell.x * cell_size + inset, bottom - (cell.y + 1) * cell_size + inset, side,
                         side, palette::panel, zoned.test(cell) ? palette::gold : palette::line);
            }
        });
        return svg;
    }

    /// The label is on the first cell, and a stud on each other lets the eye count them.
    static void draw_placed(std::string& svg, const piece& drawn, point origin) {
        const polyomino lying = drawn.shape.oriented(drawn.at.value_or(pose{}));
        const point first{lowest_bit(lying.row_bits(lying.height() - 1)), lying.height() - 1};
        const auto centre_of = [&](point cell) {
            return origin + point{cell.x * cell_size + cell_size / 2, -cell.y * cell_size - cell_size / 2};
        };
        std::string studs;
        for (const point cell : lying.cells()) {
            if (cell != first) {
                append_xml(studs, "M{}h0.01", centre_of(cell));
            }
        }
        add_line(svg, filled_path, outline_of(lying, origin, cell_size), palette::accent(drawn.colour));
        add_line(
            svg,
            R"(<path d="{}" stroke="{}" stroke-opacity="0.16" stroke-width="12" stroke-linecap="round"/>)",
            studs, palette::card);
        const point middle = centre_of(first);
        add_line(svg, caption, middle.x, middle.y + (drawn.locked ? 12 : 5), "middle", palette::card,
                 drawn.label);
        if (drawn.locked) {
            const char* padlock = "m-5-10h1v-1a4 4 0 0 1 8 0v1h1v8h-10zm2.5 0h5v-1a2.5 2.5 0 0 0-5 0z";
            add_line(svg, R"(<path d="M{}{}" fill="{}"/>)", middle, padlock, palette::card);
        }
    }
};

} // namespace seedmason::detail
