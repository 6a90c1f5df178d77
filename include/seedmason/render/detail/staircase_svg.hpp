#pragma once

#include "../../core/span.hpp"
#include "../../staircase/staircase.hpp"
#include "svg.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// Bricks on the classic spacing, over a legend of the items.
class staircase_svg {
public:
    explicit staircase_svg(const staircase& stairs) : stairs_{stairs} {
        for (const staircase_stage& stage : stairs.options().stages) {
            for (const brick_item& item : stage.items) {
                names_.emplace_back(item.name);
            }
        }
        std::sort(names_.begin(), names_.end());
        names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
    }

    std::string draw(span<const brick> bricks) && {
        // One spare row at the top holds the last brick's item.
        size_ = {cell.x * stairs_.options().columns, cell.y * static_cast<double>(bricks.size() + 1)};
        draw_columns();
        double top = margin + size_.y;
        for (const brick& step : bricks) {
            top -= cell.y;
            draw_brick(step, margin + cell.x * step.column, top);
        }
        draw_legend();
        return svg_document({size_.x + 2 * margin, size_.y + 2 * margin},
                            concat("A staircase of ", bricks.size(), " bricks"), std::move(svg_));
    }

private:
    static constexpr vec2 cell = classic_staircase_viewport.cell_size;
    static constexpr double margin = 18;

    /// One thick dashed line shades every other column of a panel, however many there are.
    void draw_columns() {
        add_line(svg_, R"(<rect x="{}" y="{}" width="{}" height="{}" rx="9" fill="{}"/>)", margin - 6,
                 margin - 6, size_.x + 12, size_.y + 12, palette::panel);
        add_line(
            svg_,
            R"(<path d="M{}h{}" stroke="{}" stroke-opacity="{}" stroke-width="{}" stroke-dasharray="{}"/>)",
            vec2{margin, margin + size_.y / 2}, size_.x, palette::card, 0.3, size_.y, cell.x);
    }

    /// A slab in the colour of its stage, with a bright top edge.
    void draw_brick(const brick& step, double left, double top) {
        const char* slab = R"(<rect x="{}" y="{}" width="{}" height="{}" rx="3" fill="{}" opacity="{}"/>)";
        const std::string_view colour = palette::accent(to_size(step.stage), {1, 4, 7, 10});
        add_line(svg_, R"(<g data-row="{}">)", step.row);
        add_line(svg_, slab, left + 1, top + 1, cell.x - 2, cell.y - 2, colour, 1);
        add_line(svg_, slab, left + 1, top + 1, cell.x - 2, 5, palette::ink, 0.4);
        add_line(svg_, "</g>");
        if (step.item != no_item) {
            draw_item(stairs_.item_name(step), {left + cell.x / 2, top - 8});
        }
    }

    /// Neighbours in the legend differ in shape as well as in colour.
    void draw_item(std::string_view name, vec2 centre) {
        constexpr std::array outlines{"m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0z", "m0-7l7 13h-14z",
                                      "m0-7l7 7l-7 7l-7-7z"};
        const std::size_t place =
            to_size(std::lower_bound(names_.begin(), names_.end(), name) - names_.begin());
        add_line(svg_, R"(<path d="M{}{}" fill="{}"/>)", centre, outlines[place % outlines.size()],
                 palette::accent(place, {2, 0, 3, 6, 5, 8, 11}));
    }

    /// The picture grows to hold it.
    void draw_legend() {
        size_.y += names_.empty() ? 0 : 6;
        for (const std::string_view name : names_) {
            size_ = {greater(size_.x, 22 + 8.5 * static_cast<double>(name.size())), size_.y + 20};
            const double y = margin + size_.y - 2;
            draw_item(name, {margin + 6, y});
            add_line(svg_, R"(<text x="{}" y="{}" font-size="13" fill="{}">{}</text>)", margin + 20, y + 4.5,
                     palette::ink, name);
        }
    }

    const staircase& stairs_;
    std::vector<std::string_view> names_; ///< Sorted, and each once, since stages may share a name.
    vec2 size_;                           ///< Inside the margins.
    std::string svg_;
};

} // namespace seedmason::detail
