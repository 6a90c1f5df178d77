#pragma once

#include "../../board/board.hpp"
#include "board_marks.hpp"
#include "svg.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

/// A board with its outer wall, scaled to fit a page, over a legend.
class board_svg {
public:
    explicit board_svg(const board& level) : level_{level}, letters_{board_letters(level)} {
        for (int kind = 0; kind < size_of(level.kinds()); ++kind) {
            icons_.push_back(icon_of(level, kind));
        }
    }

    std::string draw() && {
        const point tiles{level_.columns() + 2, level_.rows() + 2};
        const double scale = std::clamp(960 / greater(tiles.x, tiles.y), 6, 40) / double{tile};
        const vec2 map_size{tiles.x * tile * scale, tiles.y * tile * scale};
        const double width = greater(map_size.x, 360.0) + 2 * margin;
        add_line(svg_, R"(<g font-size="10" font-weight="700" text-anchor="middle">)");
        add_line(svg_, "<g transform=\"translate({} {}) scale({})\">", (width - map_size.x) / 2, margin,
                 scale);
        // A page finds the playable area by this.
        add_line(svg_, R"(<path data-cells="" d="{}" fill="none"/>)", square({0, 0}, 0, tiles - point{3, 3}));
        draw_tiles();
        for (const board_object& object : level_.objects()) {
            draw_light(object);
        }
        if (level_.columns() > 0) {
            draw_start(centre_of(level_.start()));
            draw_exit(centre_of(level_.exit()));
        }
        for (const board_object& object : level_.objects()) {
            draw_object(object);
        }
        add_line(svg_, "</g>");
        const int last_row = draw_legend(static_cast<int>(map_size.y) + margin + tile + 4, width);
        add_line(svg_, "</g>");
        return svg_document({width, last_row + margin + tile / 2.0},
                            concat("A board of ", level_.columns(), " by ", level_.rows(), " cells"),
                            std::move(svg_));
    }

private:
    static constexpr int tile = 20;
    static constexpr int margin = 20;

    /// The classic kinds come out as sandstone, green and red. Gold is left to doors and keys.
    static std::string_view colour_of(int kind) {
        return palette::accent(to_size(kind), {10, 3, 0, 1, 4, 5, 6, 7, 8, 9, 11});
    }

    point centre_of(point cell) const {
        return {(cell.x + 1) * tile + tile / 2, (level_.rows() - cell.y) * tile + tile / 2};
    }

    /// A path round `cell` and `more` cells to its right and above, less `inset` on each side.
    std::string square(point cell, int inset, point more = {}) const {
        const point corner = centre_of(cell) + point{inset - tile / 2, tile / 2 - inset};
        const point size{(more.x + 1) * tile - 2 * inset, (more.y + 1) * tile - 2 * inset};
        return concat('M', corner.x, ' ', corner.y, 'h', size.x, 'v', -size.y, 'h', -size.x, 'z');
    }

    bool touches_floor(point cell) const {
        for (int place = 0; place < 9; ++place) {
            if (level_.floor().test(cell + point{place % 3 - 1, place / 3 - 1})) {
                return true;
            }
        }
        return false;
    }

    /// One path for each shade: four of floor, then three of wall. Rock that no floor touches is left out.
    void draw_tiles() {
        constexpr std::array<std::string_view, 7> shades{"#2c354c", "#2f3951", "#2a3248", "#323c55",
                                                         "#66739a", "#616e93", "#6b79a0"};
        std::array<std::string, shades.size()> outlines;
        for (int y = -1; y <= level_.rows(); ++y) {
            for (int x = -1; x <= level_.columns(); ++x) {
                if (level_.floor().test({x, y})) {
                    outlines[to_size(level_.tile_variant({x, y}) % 4)] += square({x, y}, 2);
                } else if (touches_floor({x, y})) {
                    outlines[to_size(4 + level_.tile_variant({x, y}) % 3)] += square({x, y}, 2);
                }
            }
        }
        for (std::size_t shade = 0; shade < shades.size(); ++shade) {
            draw_rounded(outlines[shade], shades[shade], shade < 4 ? 3 : 5);
        }
    }

    /// Three discs of tiles round an object that is a light, each a little brighter.
    void draw_light(const board_object& object) {
        const std::optional<board_icon>& icon = icons_[to_size(object.kind)];
        if (!icon || icon->use != icon_use::as_light) {
            return;
        }
        for (const int reach_squared : {1, 4, 8}) {
            std::string outline;
            for (int place = 0; place < 25; ++place) {
                const point offset{place % 5 - 2, place / 5 - 2};
                const point halfway{offset.x / 2, offset.y / 2};
                if (offset.x * offset.x + offset.y * offset.y <= reach_squared &&
                    level_.floor().test(object.position + offset) &&
                    level_.floor().test(object.position + halfway)) {
                    outline += square(object.position + offset, 0);
                }
            }
            add_line(svg_, R"(<path d="{}" fill="{}" opacity="0.07"/>)", outline, icon->colour);
        }
    }

    /// A footprint is one slab, and a liquid joins its neighbours too.
    void draw_object(const board_object& object) {
        const board_kind& kind = level_.kinds()[object.kind];
        const std::optional<board_icon>& icon = icons_[to_size(object.kind)];
        const bool flows = icon && icon->use == icon_use::as_liquid;
        if (!flows && !kind.footprint) {
            return draw_kind(object.kind, centre_of(object.position));
        }
        const auto joins = [&](point cell) {
            return flows ? level_.kind_at(cell) == object.kind : kind.footprint->test(cell - object.position);
        };
        std::string outline;
        point last;
        kind.for_each_cell(object.position, [&](point cell) {
            const point more{joins(cell + point{1, 0}) ? 1 : 0, joins(cell + point{0, 1}) ? 1 : 0};
            outline += joins(cell + more) ? square(cell, 6, more)
                                          : square(cell, 6, {more.x, 0}) + square(cell, 6, {0, more.y});
            last = cell;
        });
        draw_rounded(outline, icon ? icon->colour : colour_of(object.kind), flows ? 12 : 8);
        if (!icon) {
            draw_letter(letters_[to_size(object.kind)], centre_of(last));
        } else if (!flows) {
            draw_path(icon->detail, icon->detail_colour, centre_of(last));
        }
    }

    /// Flows the entries in rows from `top` down, and gives the y of the last row.
    int draw_legend(int top, double width) {
        point next{margin, top};
        const auto add_entry = [&](const std::string& caption, const auto& draw_symbol) {
            const int length = tile + 14 + 7 * static_cast<int>(lesser<std::size_t>(caption.size(), 1000));
            if (next.x > margin && next.x + length > width - margin) {
                next = {margin, next.y + tile + 4};
            }
            draw_symbol(next + point{tile / 2, 0});
            add_line(
                svg_,
                R"(<text x="{}" y="{}" fill="{}" font-size="12" font-weight="400" text-anchor="start">{}</text>)",
                next.x + tile + 4, next.y + 4, palette::ink, caption);
            next.x += length;
        };
        add_entry("start", [&](point at) { draw_start(at); });
        add_entry("exit", [&](point at) { draw_exit(at); });
        for (int kind = 0; kind < size_of(level_.kinds()); ++kind) {
            add_entry(board_caption(level_.kinds()[kind]), [&](point at) { draw_kind(kind, at); });
        }
        return next.y;
    }

    void draw_start(point at) { draw_disc('@', palette::ink, 8.5, at); }
    void draw_exit(point at) { draw_path("M-9 8v-5h6v-5.5h6v-5.5h6v16z", palette::ink, at); }

    void draw_kind(int kind, point at) {
        if (const std::optional<board_icon>& icon = icons_[to_size(kind)]) {
            draw_path(icon->shape, icon->colour, at);
            draw_path(icon->detail, icon->detail_colour, at);
        } else if (level_.kinds()[kind].blocks) {
            add_line(svg_, R"(<rect x="{}" y="{}" width="17" height="17" rx="3" fill="{}"/>)", at.x - 8.5,
                     at.y - 8.5, colour_of(kind));
        } else {
            draw_disc(letters_[to_size(kind)], colour_of(kind), 7.5, at);
        }
    }

    void draw_disc(char letter, std::string_view colour, double radius, point at) {
        add_line(svg_, R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", at.x, at.y, radius, colour);
        draw_letter(letter, at);
    }

    void draw_letter(char letter, point at) {
        add_line(svg_, R"(<text x="{}" y="{}" fill="{}">{}</text>)", at.x, at.y + 3.2, palette::card, letter);
    }

    void draw_path(std::string_view outline, std::string_view colour, point at) {
        if (!outline.empty()) {
            add_line(svg_, R"svg(<path d="{}" fill="{}" transform="translate({})"/>)svg", outline, colour,
                     at);
        }
    }

    void draw_rounded(std::string_view outline, std::string_view colour, int rounding) {
        add_line(svg_, R"(<path d="{}" fill="{}" stroke="{}" stroke-width="{}" stroke-linejoin="round"/>)",
                 outline, colour, colour, rounding);
    }

    const board& level_;
    std::string letters_;
    std::vector<std::optional<board_icon>> icons_;
    std::string svg_;
};

} // namespace seedmason::detail
