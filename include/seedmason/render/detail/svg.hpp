#pragma once

#include "xml.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

namespace seedmason::detail {

/// Every picture sits on its own dark card, so it reads the same on a light page and a dark one.
namespace palette {
inline constexpr std::string_view card = "#1b2130";
inline constexpr std::string_view panel = "#272f43";
inline constexpr std::string_view line = "#46516e";
inline constexpr std::string_view muted = "#8e9ab8";
inline constexpr std::string_view ink = "#eef1f8";
inline constexpr std::string_view gold = "#f6c453";

/// Bright colours for kinds and items. Write on them in `card`.
inline constexpr std::array<std::string_view, 12> accents{"#f2796b", "#5fb3f5", "#f6c453", "#6fd49a",
                                                          "#b894f6", "#f59e55", "#f58fc2", "#55d3d0",
                                                          "#b5d95c", "#8b9cf9", "#d9b38c", "#c3cde3"};

/// They repeat after the last.
inline std::string_view accent(std::size_t index) {
    return accents[index % accents.size()];
}

/// The same, among `only` some of the accents.
inline std::string_view accent(std::size_t index, std::initializer_list<std::size_t> only) {
    return accents[only.begin()[index % only.size()]];
}
} // namespace palette

/// Puts the elements of `body`, whose y goes down, on a card. `title` is what a screen reader says.
inline std::string svg_document(vec2 size, std::string_view title, std::string body) {
    std::string head;
    add_line(head,
             R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {}" width="{}" height="{}" role="img" )"
             R"(font-family="system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif">)",
             size, size.x, size.y);
    add_line(head, "<title>{}</title>", title);
    add_line(head, R"(<rect width="{}" height="{}" rx="14" fill="{}"/>)", size.x, size.y, palette::card);
    add_line(body.insert(0, head), "</svg>");
    return body;
}

} // namespace seedmason::detail
