#pragma once

#include "../board/board.hpp"
#include "board_icons.hpp"
#include "svg.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason {
namespace detail {

/// A letter for each kind: the first of its name that is still free, and a capital for a blocker.
inline std::string board_letters(const board& level) {
    std::string letters;
    for (const board_kind& kind : level.kinds()) {
        char letter = '?';
        for (const char c : kind.name + "abcdefghijklmnopqrstuvwxyz") {
            const int place = c >= 'a' ? c - 'a' : c - 'A';
            const auto cased = static_cast<char>((kind.blocks ? 'A' : 'a') + place);
            if (place >= 0 && place < 26 && letters.find(cased) == std::string::npos) {
                letter = cased;
                break;
            }
        }
        letters += letter;
    }
    return letters;
}

/// "enemy 4", or "enemy 4 of 9" when a best-effort kind fell short, or play has removed some.
inline std::string board_caption(const board_kind& kind) {
    return concat(kind.name, ' ', kind.placed, kind.placed < kind.wanted ? concat(" of ", kind.wanted) : "");
}

class board_picture {
public:
    explicit board_picture(const board& level)
        : level_{level}, letters_{board_letters(level)},
          scale_{lesser(greater(960 / (greater(level.columns(), level.rows()) + 2), 6), 40) / double{tile}},
          map_width_{(level.columns() + 2) * tile * scale_},
          map_height_{(level.rows() + 2) * tile * scale_}, width_{greater(map_width_, 360.0) + 2 * padding} {
        for (int kind = 0; kind < size_of(level.kinds()); ++kind) {
            icons_.push_back(icon_of(level, kind));
        }
        lay_out_legend();
    }

    std::string draw() const {
        svg_writer svg{width_, legend_.back().y + padding + tile / 2.0,
                       concat("A board of ", level_.columns(), " by ", level_.rows(), " cells")};
        svg.open("g", {{"font-size", 10}, {"font-weight", 700}, {"text-anchor", "middle"}});
        svg.open("g", {{"transform", concat("translate(", svg_number((width_ - map_width_) / 2), ' ', padding,
                                            ") scale(", svg_number(scale_), ')')}});
        // A page finds the playable area by this.
        svg.element("path", {{"data-cells", ""},
                             {"d", square({0, 0}, 0, {level_.columns() - 1, level_.rows() - 1})},
                             {"fill", "none"}});
        draw_tiles(svg);
        draw_light(svg);
        if (level_.columns() > 0) {
            draw_symbol(svg, start_symbol, centre_of(level_.start()));
            draw_symbol(svg, exit_symbol, centre_of(level_.exit()));
        }
        for (const board_object& object : level_.objects()) {
            draw_object(svg, object);
        }
        svg.close("g");
        draw_legend(svg);
        svg.close("g");
        return svg.finish();
    }

private:
    static constexpr int tile = 20;
    static constexpr int padding = 20;
    static constexpr int start_symbol = -2;
    static constexpr int exit_symbol = -1;

    struct legend_entry {
        int symbol;
        std::string caption;
        int x;
        int y;
    };

    point centre_of(point cell) const {
        return {(cell.x + 1) * tile + tile / 2, (level_.rows() - cell.y) * tile + tile / 2};
    }

    void lay_out_legend() {
        point next{padding, static_cast<int>(map_height_) + padding + tile + 4};
        for (int symbol = start_symbol; symbol < size_of(level_.kinds()); ++symbol) {
            const std::string caption = symbol == start_symbol  ? "start"
                                        : symbol == exit_symbol ? "exit"
                                                                : board_caption(level_.kinds()[symbol]);
            const int width = tile + 14 + 7 * static_cast<int>(lesser<std::size_t>(caption.size(), 1000));
            if (next.x > padding && next.x + width > width_ - padding) {
                next = {padding, next.y + tile + 4};
            }
            legend_.push_back({symbol, caption, next.x + tile / 2, next.y});
            next.x += width;
        }
    }

    /// A path round the square of `cell`, less `inset` on each side, and over `more` cells to its right and
    /// above.
    std::string square(point cell, int inset, point more = {}) const {
        const point corner = centre_of(cell) + point{inset - tile / 2, tile / 2 - inset};
        const point size{(more.x + 1) * tile - 2 * inset, (more.y + 1) * tile - 2 * inset};
        return concat('M', corner.x, ' ', corner.y, 'h', size.x, 'v', -size.y, 'h', -size.x, 'z');
    }

    static void draw_rounded(svg_writer& svg, const std::string& outline, std::string_view colour,
                             int rounding) {
        svg.element("path", {{"d", outline},
                             {"fill", colour},
                             {"stroke", colour},
                             {"stroke-width", rounding},
                             {"stroke-linejoin", "round"}});
    }

    /// One path for each shade, and a shade for each variant. Rock that no floor touches is left as card.
    void draw_tiles(svg_writer& svg) const {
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
            draw_rounded(svg, outlines[shade], shades[shade], shade < 4 ? 3 : 5);
        }
    }

    /// Three discs of tiles round each light, each a little brighter.
    void draw_light(svg_writer& svg) const {
        for (const board_object& object : level_.objects()) {
            const board_icon* icon = icons_[to_size(object.kind)];
            if (icon == nullptr || icon->use != icon_use::as_light) {
                continue;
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
                svg.element("path", {{"d", outline}, {"fill", icon->colour}, {"opacity", 0.07}});
            }
        }
    }

    bool touches_floor(point cell) const {
        for (int place = 0; place < 9; ++place) {
            if (level_.floor().test(cell + point{place % 3 - 1, place / 3 - 1})) {
                return true;
            }
        }
        return false;
    }

    /// A footprint is one slab, and a liquid joins its neighbours too.
    void draw_object(svg_writer& svg, const board_object& object) const {
        const board_kind& kind = level_.kinds()[object.kind];
        const board_icon* icon = icons_[to_size(object.kind)];
        const bool flows = icon != nullptr && icon->use == icon_use::as_liquid;
        if (!flows && !kind.footprint) {
            draw_symbol(svg, object.kind, centre_of(object.position));
            return;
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
        draw_rounded(svg, outline, icon != nullptr ? icon->colour : colour_of(object.kind), flows ? 12 : 8);
        if (icon == nullptr) {
            draw_letter(svg, letters_[to_size(object.kind)], centre_of(last));
        } else if (!flows) {
            draw_path(svg, icon->detail, icon->detail_colour, centre_of(last));
        }
    }

    static void draw_path(svg_writer& svg, std::string_view outline, std::string_view colour, point at) {
        if (!outline.empty()) {
            svg.element("path", {{"d", outline},
                                 {"fill", colour},
                                 {"transform", concat("translate(", at.x, ' ', at.y, ')')}});
        }
    }

    void draw_symbol(svg_writer& svg, int symbol, point at) const {
        if (symbol == start_symbol) {
            svg.element("circle", {{"cx", at.x}, {"cy", at.y}, {"r", 8.5}, {"fill", palette::ink}});
            draw_letter(svg, '@', at);
        } else if (symbol == exit_symbol) {
            draw_path(svg, "M-9 8v-5h6v-5.5h6v-5.5h6v16z", palette::ink, at);
        } else if (const board_icon* icon = icons_[to_size(symbol)]) {
            draw_path(svg, icon->shape, icon->colour, at);
            draw_path(svg, icon->detail, icon->detail_colour, at);
        } else if (level_.kinds()[symbol].blocks) {
            svg.element("rect", {{"x", at.x - 8.5},
                                 {"y", at.y - 8.5},
                                 {"width", 17},
                                 {"height", 17},
                                 {"rx", 3},
                                 {"fill", colour_of(symbol)}});
        } else {
            svg.element("circle", {{"cx", at.x}, {"cy", at.y}, {"r", 7.5}, {"fill", colour_of(symbol)}});
            draw_letter(svg, letters_[to_size(symbol)], at);
        }
    }

    static void draw_letter(svg_writer& svg, char letter, point at) {
        svg.element("text", {{"x", at.x}, {"y", at.y + 3.2}, {"fill", palette::card}}, {&letter, 1});
    }

    /// The classic kinds come out as sandstone, green and red. Gold is left to doors and keys.
    static std::string_view colour_of(int kind) {
        constexpr std::array<std::size_t, 11> accents{10, 3, 0, 1, 4, 5, 6, 7, 8, 9, 11};
        return palette::accent(accents[to_size(kind) % accents.size()]);
    }

    void draw_legend(svg_writer& svg) const {
        for (const legend_entry& entry : legend_) {
            draw_symbol(svg, entry.symbol, {entry.x, entry.y});
            svg.element("text",
                        {{"x", entry.x + 14},
                         {"y", entry.y + 4},
                         {"fill", palette::ink},
                         {"font-size", 12},
                         {"font-weight", 400},
                         {"text-anchor", "start"}},
                        entry.caption);
        }
    }

    const board& level_;
    std::string letters_;
    std::vector<const board_icon*> icons_;
    double scale_;
    double map_width_;
    double map_height_;
    double width_;
    std::vector<legend_entry> legend_;
};

} // namespace detail

/// The board with its outer wall, top row first, and a line of legend.
///
/// `#` is wall or rock, `.` floor, `@` the start and `>` the exit. Kinds have letters, and blockers capitals.
inline std::string to_text(const board& level) {
    const std::string letters = detail::board_letters(level);
    std::string text;
    for (int y = level.rows(); y >= -1; --y) {
        for (int x = -1; x <= level.columns(); ++x) {
            const point cell{x, y};
            const std::optional<int> kind = level.kind_at(cell);
            text += !level.floor().test(cell) ? '#'
                    : kind                    ? letters[detail::to_size(*kind)]
                    : cell == level.start()   ? '@'
                    : cell == level.exit()    ? '>'
                                              : '.';
        }
        text += '\n';
    }
    text += "@ start, > exit";
    for (std::size_t kind = 0; kind < letters.size(); ++kind) {
        text += detail::concat(", ", letters[kind], ' ', detail::board_caption(level.kinds()[kind]));
    }
    return text + '\n';
}

/// The board as an SVG picture, with a legend. Doors, keys and kinds with a well-known name, such as "torch"
/// or "water", have icons. Other blockers are squares, and other objects discs.
inline std::string to_svg(const board& level) {
    return detail::board_picture{level}.draw();
}

} // namespace seedmason
