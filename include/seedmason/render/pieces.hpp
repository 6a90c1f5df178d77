#pragma once

#include "../core/cell_mask.hpp"
#include "../polyomino/occupancy.hpp"
#include "svg.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason::detail {

/// Traces the outline of a shape as SVG path data, drawn a little inside its cells and with round corners.
class outline_tracer {
public:
    /// (`left`, `bottom`) is where the shape's corner lands in the picture.
    outline_tracer(const polyomino& shape, double left, double bottom, double cell_size)
        : shape_{shape}, left_{left}, bottom_{bottom}, cell_size_{cell_size} {}

    /// One closed loop for the outside, and one for each hole.
    std::string path() {
        traced_tops_.assign(shape_.width(), shape_.height(), false);
        for_each_edge(shape_, [&](point cell, point outward) {
            if (outward == up && !traced_tops_.test(cell)) {
                trace_loop(cell);
            }
        });
        return std::move(path_);
    }

private:
    static constexpr point up{0, 1};
    static constexpr double inset = 0.05;
    static constexpr double radius = 0.2;

    /// Walks along the edges with the shape on its right hand, from the top of `start` until it is back
    /// there.
    void trace_loop(point start) {
        point cell = start;
        point outward = up;
        char command = 'M';
        do {
            if (outward == up) {
                traced_tops_.set(cell);
            }
            const point ahead{outward.y, -outward.x};
            if (!shape_.contains(cell + ahead)) {
                round_corner(std::exchange(command, 'L'), cell, outward, ahead, -1);
                outward = ahead;
            } else if (shape_.contains(cell + ahead + outward)) {
                round_corner(std::exchange(command, 'L'), cell, outward, ahead, 1);
                cell = cell + ahead + outward;
                outward = point{} - ahead;
            } else {
                cell = cell + ahead;
            }
        } while (cell != start || outward != up);
        path_ += 'Z';
    }

    /// `turn` is 1 for a turn to the left, outwards, and -1 for one to the right.
    void round_corner(char command, point cell, point outward, point ahead, int turn) {
        const auto add = [&](char separator, double further_ahead, double further_out) {
            const double along = 0.5 + turn * inset + further_ahead;
            const double out = 0.5 - inset + further_out;
            path_ += concat(
                separator,
                svg_number(left_ + cell_size_ * (cell.x + 0.5 + ahead.x * along + outward.x * out)), ' ',
                svg_number(bottom_ - cell_size_ * (cell.y + 0.5 + ahead.y * along + outward.y * out)));
        };
        add(command, -radius, 0);
        add('Q', 0, 0);
        add(' ', 0, turn * radius);
    }

    const polyomino& shape_;
    double left_;
    double bottom_;
    double cell_size_;
    cell_mask traced_tops_;
    std::string path_;
};

/// Pieces in a region, as text or SVG. A piece's number picks its letter and its colour.
class piece_picture {
public:
    explicit piece_picture(cell_mask region) : region_{std::move(region)} {}

    void add(const polyomino& shape, pose at, std::size_t number, bool locked = false) {
        pieces_.push_back({shape.oriented(at), at.position, number, locked});
        for (const point cell : shape.cells_at(at)) {
            SEEDMASON_ASSERT(region_.test(cell), "a piece lies outside the region that is drawn");
        }
    }

    /// A piece that is not in the region.
    void add_spare(const polyomino& shape, std::size_t number) {
        spares_.push_back({shape, {}, number, false});
    }

    std::string text() const {
        constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
        const int stride = region_.columns() + 1;
        const auto place_of = [&](point cell) {
            return to_size((region_.rows() - 1 - cell.y) * stride + cell.x);
        };
        std::string text(to_size(stride * region_.rows()), ' ');
        for (int y = 0; y < region_.rows(); ++y) {
            text[place_of({region_.columns(), y})] = '\n';
        }
        region_.for_each_cell([&](point cell) { text[place_of(cell)] = '.'; });
        for (const piece& drawn : pieces_) {
            for (const point cell : drawn.shape.cells_at({drawn.corner})) {
                text[place_of(cell)] = letters[drawn.number % letters.size()];
            }
        }
        return text;
    }

    std::string svg(std::string_view title) {
        const int width = region_.columns() * cell_size;
        const int bottom = margin + region_.rows() * cell_size;
        const point shelf = shelve_spares(width / spare_cell_size);
        svg_writer out{2.0 * margin + greater(width, shelf.x * spare_cell_size),
                       1.0 * bottom + shelf.y * spare_cell_size + margin, title};
        draw_slots(out, bottom);
        for (const piece& drawn : pieces_) {
            draw_piece(out, drawn, bottom, cell_size);
        }
        if (!spares_.empty()) {
            out.open("g", {{"opacity", 0.7}});
            for (const piece& drawn : spares_) {
                draw_piece(out, drawn, bottom, spare_cell_size);
            }
            out.close("g");
        }
        return out.finish();
    }

private:
    static constexpr int cell_size = 40;
    static constexpr int spare_cell_size = 10;
    static constexpr int margin = 20;

    struct piece {
        polyomino shape; ///< As it lies.
        point corner;
        std::size_t number;
        bool locked;
    };

    /// Lines the spares up in rows below y = 0, and returns the columns and rows that they take.
    point shelve_spares(int columns) {
        point extent;
        point next{0, 2};
        for (piece& spare : spares_) {
            if (next.x > 0 && next.x + spare.shape.width() > columns) {
                next = {0, extent.y + 1};
            }
            spare.corner = {next.x, -next.y - spare.shape.height()};
            extent = {greater(extent.x, next.x + spare.shape.width()), greater(extent.y, -spare.corner.y)};
            next.x += spare.shape.width() + 1;
        }
        return extent;
    }

    /// An empty slot for each cell that no piece covers.
    void draw_slots(svg_writer& out, int bottom) const {
        cell_mask empty = region_;
        for (const piece& drawn : pieces_) {
            mark_cells(empty, drawn.shape, {drawn.corner}, false);
        }
        out.open("g", {{"fill", palette::panel}, {"stroke", palette::line}});
        empty.for_each_cell([&](point cell) {
            out.element("rect", {{"x", margin + cell.x * cell_size + 2.5},
                                 {"y", bottom - (cell.y + 1) * cell_size + 2.5},
                                 {"width", cell_size - 5},
                                 {"height", cell_size - 5},
                                 {"rx", 6}});
        });
        out.close("g");
    }

    static void draw_piece(svg_writer& out, const piece& drawn, int bottom, int size) {
        const point corner{margin + drawn.corner.x * size, bottom - drawn.corner.y * size};
        out.element("path",
                    {{"d", outline_tracer{drawn.shape, 1.0 * corner.x, 1.0 * corner.y, 1.0 * size}.path()},
                     {"fill", palette::accent(drawn.number)}});
        if (size == cell_size) {
            draw_studs(out, drawn, corner);
        }
    }

    /// A stud on each cell lets the eye count them. On a locked piece, the first is a padlock.
    static void draw_studs(svg_writer& out, const piece& drawn, point corner) {
        std::string studs;
        bool needs_padlock = drawn.locked;
        for (const point cell : drawn.shape.cells()) {
            const std::string centre = concat('M', corner.x + cell.x * cell_size + cell_size / 2, ' ',
                                              corner.y - cell.y * cell_size - cell_size / 2);
            if (std::exchange(needs_padlock, false)) {
                out.element(
                    "path",
                    {{"d", centre + "m-8-2h2v-2a6 6 0 0 1 12 0v2h2v12h-16zm4.5 0h7v-2a3.5 3.5 0 0 0-7 0z"},
                     {"fill", palette::card}});
            } else {
                studs += centre + "h0.01";
            }
        }
        out.element("path", {{"d", studs},
                             {"stroke", palette::card},
                             {"stroke-opacity", 0.16},
                             {"stroke-width", 12},
                             {"stroke-linecap", "round"}});
    }

    cell_mask region_;
    std::vector<piece> pieces_;
    std::vector<piece> spares_;
};

} // namespace seedmason::detail
