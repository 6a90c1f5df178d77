#pragma once

#include "../core/span.hpp"
#include "../staircase/staircase.hpp"
#include "svg.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {
namespace detail {

inline void require_brick_of(const staircase& stairs, const brick& step) {
    SEEDMASON_ASSERT(step.column >= 0 && step.column < stairs.options().columns,
                     "the brick is outside this staircase's columns");
}

inline char brick_symbol(const staircase& stairs, const brick& step) {
    if (step.item == no_item) {
        return '#';
    }
    const std::string_view name = stairs.item_name(step);
    const char first = name.empty() ? '*' : name.front();
    return first > ' ' && first <= '~' && first != '#' && first != '.' ? first : '*';
}

/// Draws bricks on the classic spacing, over a legend of the items.
class staircase_picture {
public:
    staircase_picture(const staircase& stairs, span<const brick> bricks) : stairs_{stairs}, bricks_{bricks} {
        for (const staircase_stage& stage : stairs.options().stages) {
            for (const brick_item& item : stage.items) {
                names_.emplace_back(item.name);
            }
        }
        std::sort(names_.begin(), names_.end());
        names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
    }

    std::string draw() const {
        const double stairs_width = column_width * stairs_.options().columns;
        double legend_width = 0;
        for (const std::string_view name : names_) {
            legend_width = greater(legend_width, 22 + letter_width * static_cast<double>(name.size()));
        }
        const double height = floor_y() + margin + legend_line * static_cast<double>(names_.size());
        svg_writer svg{2 * margin + greater(stairs_width, legend_width), height + (names_.empty() ? 0 : 6),
                       concat("A staircase of ", bricks_.size(), " bricks")};
        draw_lanes(svg);
        for (std::size_t index = 0; index < bricks_.size(); ++index) {
            draw_brick(svg, index);
        }
        draw_legend(svg);
        return svg.finish();
    }

private:
    static constexpr double column_width = classic_staircase_viewport.cell_size.x;
    static constexpr double row_height = classic_staircase_viewport.cell_size.y;
    static constexpr double margin = 18;
    static constexpr double legend_line = 20;
    static constexpr double letter_width = 8.5;

    /// One spare row at the top holds the last brick's item.
    double floor_y() const { return margin + row_height * static_cast<double>(bricks_.size() + 1); }

    void draw_lanes(svg_writer& svg) const {
        svg.element("rect", {{"x", margin - 6},
                             {"y", margin - 6},
                             {"width", column_width * stairs_.options().columns + 12},
                             {"height", floor_y() - margin + 12},
                             {"rx", 9},
                             {"fill", palette::panel}});
        // One thick dashed line shades every other column, however many there are.
        svg.element("path", {{"d", concat('M', svg_number(margin), ' ', svg_number((margin + floor_y()) / 2),
                                          'h', svg_number(column_width * stairs_.options().columns))},
                             {"stroke", palette::card},
                             {"stroke-opacity", 0.3},
                             {"stroke-width", floor_y() - margin},
                             {"stroke-dasharray", column_width}});
    }

    void draw_brick(svg_writer& svg, std::size_t index) const {
        const brick& step = bricks_[index];
        require_brick_of(stairs_, step);
        const double x = margin + column_width * step.column;
        const double y = floor_y() - row_height * static_cast<double>(index + 1);
        const auto slab = [&](double height, std::string_view colour, double opacity) {
            svg.element("rect", {{"x", x + 1},
                                 {"y", y + 1},
                                 {"width", column_width - 2},
                                 {"height", height},
                                 {"rx", 3},
                                 {"fill", colour},
                                 {"opacity", opacity}});
        };
        svg.open("g", {{"data-row", step.row}});
        slab(row_height - 2, stage_colour(step.stage), 1);
        slab(5, palette::ink, 0.4);
        svg.close("g");
        if (step.item != no_item) {
            const auto name = std::lower_bound(names_.begin(), names_.end(), stairs_.item_name(step));
            draw_item(svg, to_size(name - names_.begin()), x + column_width / 2, y - 8);
        }
    }

    void draw_legend(svg_writer& svg) const {
        for (std::size_t kind = 0; kind < names_.size(); ++kind) {
            const double y = floor_y() + 24 + legend_line * static_cast<double>(kind);
            draw_item(svg, kind, margin + 6, y);
            svg.element("text",
                        {{"x", margin + 20}, {"y", y + 4.5}, {"font-size", 13}, {"fill", palette::ink}},
                        names_[kind]);
        }
    }

    /// Neighbouring kinds differ in shape as well as in colour.
    static void draw_item(svg_writer& svg, std::size_t kind, double x, double y) {
        constexpr std::array<std::string_view, 3> outlines{"m-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0z",
                                                           "m0-7l7 13h-14z", "m0-7l7 7l-7 7l-7-7z"};
        constexpr std::array<std::size_t, 7> accents{2, 0, 3, 6, 5, 8, 11};
        svg.element("path",
                    {{"d", concat('M', svg_number(x), ' ', svg_number(y), outlines[kind % outlines.size()])},
                     {"fill", palette::accent(accents[kind % accents.size()])}});
    }

    static std::string_view stage_colour(int stage) {
        constexpr std::array<std::size_t, 4> accents{1, 4, 7, 10};
        return palette::accent(accents[to_size(stage) % accents.size()]);
    }

    const staircase& stairs_;
    span<const brick> bricks_;
    std::vector<std::string_view> names_; // Sorted, and each once: stages may share a name.
};

} // namespace detail

/// One line for each brick, the last brick on top. A bare brick is `#`, and one with an item is the first
/// letter of its name, or `*` when that is not a plain character.
///
/// Asserts that the bricks fit the columns and the items of `stairs`.
inline std::string to_text(const staircase& stairs, span<const brick> bricks) {
    const std::size_t columns = detail::to_size(stairs.options().columns);
    std::string text;
    for (std::size_t index = bricks.size(); index-- > 0;) {
        const brick& step = bricks[index];
        detail::require_brick_of(stairs, step);
        text.append(columns, '.');
        text[text.size() - columns + detail::to_size(step.column)] = detail::brick_symbol(stairs, step);
        text += '\n';
    }
    return text;
}

/// The bricks from the bottom up, coloured by stage, with their items and a legend. Asserts as `to_text`
/// does.
inline std::string to_svg(const staircase& stairs, span<const brick> bricks) {
    return detail::staircase_picture{stairs, bricks}.draw();
}

} // namespace seedmason
