#pragma once

#include "../core/error.hpp"
#include "../core/numbers.hpp"
#include "xml_text.hpp"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace seedmason::detail {

/// Every picture sits on its own dark card, so it reads the same on a light page and a dark one.
namespace palette {
inline constexpr std::string_view card = "#1b2130";
inline constexpr std::string_view panel = "#272f43";
inline constexpr std::string_view line = "#46516e";
inline constexpr std::string_view muted = "#8e9ab8";
inline constexpr std::string_view ink = "#eef1f8";
inline constexpr std::string_view gold = "#f6c453";

/// A bright colour for a kind or an item; they repeat after twelve. Write on them in `card`.
inline std::string_view accent(std::size_t index) {
    constexpr std::array<std::string_view, 12> colours{"#f2796b", "#5fb3f5", "#f6c453", "#6fd49a",
                                                       "#b894f6", "#f59e55", "#f58fc2", "#55d3d0",
                                                       "#b5d95c", "#8b9cf9", "#d9b38c", "#c3cde3"};
    return colours[index % colours.size()];
}
} // namespace palette

/// A number to at most two decimals, whatever the locale.
template <class Number>
std::string svg_number(Number value) {
    if constexpr (std::is_integral_v<Number>) {
        return std::to_string(value);
    } else {
        const auto hundredths = static_cast<std::int64_t>((value < 0 ? -value : value) * 100 + Number{0.5});
        std::string text = (value < 0 && hundredths != 0 ? "-" : "") + std::to_string(hundredths / 100);
        if (hundredths % 100 != 0) {
            text += concat('.', hundredths / 10 % 10, hundredths % 10);
        }
        return text;
    }
}

/// An attribute of an element: `{"x", 4}`, `{"r", 1.5}` or `{"fill", palette::ink}`.
struct svg_attribute {
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    svg_attribute(std::string_view key, Number number) : name{key}, value{svg_number(number)} {}
    svg_attribute(std::string_view key, std::string_view text) : name{key}, value{text} {}

    std::string_view name;
    std::string value;
};

/// Writes one SVG document, y down. It escapes every value and all text, so users' names stay text.
class svg_writer {
public:
    using attributes = std::initializer_list<svg_attribute>;

    /// Starts the picture with its card. `title` is what a screen reader says.
    svg_writer(double width, double height, std::string_view title) {
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"viewBox", concat("0 0 ", svg_number(width), ' ', svg_number(height))},
                     {"width", width},
                     {"height", height},
                     {"role", "img"},
                     {"font-family", "system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif"}});
        element("title", {}, title);
        element("rect", {{"width", width}, {"height", height}, {"rx", 14}, {"fill", palette::card}});
    }

    void element(std::string_view tag, attributes list) {
        start_tag(tag, list);
        markup_ += "/>\n";
    }

    /// An element that holds text, such as `text` or `title`.
    void element(std::string_view tag, attributes list, std::string_view text) {
        start_tag(tag, list);
        markup_ += '>';
        append_xml_text(markup_, text);
        close(tag);
    }

    /// Starts an element that holds others, such as `g`. Pair it with `close`.
    void open(std::string_view tag, attributes list = {}) {
        start_tag(tag, list);
        markup_ += ">\n";
    }

    void close(std::string_view tag) { markup_.append("</").append(tag).append(">\n"); }

    /// Ends the document and gives it away.
    std::string finish() {
        close("svg");
        return std::move(markup_);
    }

private:
    void start_tag(std::string_view tag, attributes list) {
        markup_.append("<").append(tag);
        for (const svg_attribute& attribute : list) {
            markup_.append(" ").append(attribute.name).append("=\"");
            append_xml_text(markup_, attribute.value);
            markup_ += '"';
        }
    }

    std::string markup_;
};

} // namespace seedmason::detail
