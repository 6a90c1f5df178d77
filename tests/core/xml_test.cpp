#include "../support/test.hpp"

#include <seedmason/render/detail/xml.hpp>

namespace sm = seedmason;

TEST_CASE("text in an SVG stays text") {
    std::string svg;
    sm::detail::add_line(svg, R"(<text id="{}" x="{}" y="{}">{}{}</text>)", "<b>&\"{}", -1.256, -0.001, '<',
                         "b>&\"\x01");
    CHECK(svg == "<text id=\"&lt;b&gt;&amp;&quot;{}\" x=\"-1.26\" y=\"0\">&lt;b&gt;&amp;&quot; </text>\n");
}

TEST_CASE("any bytes become text that XML allows") {
    const auto written = [](std::string_view text) {
        std::string markup;
        sm::detail::append_xml_text(markup, text);
        for (std::size_t at = 0; (at = markup.find("\xef\xbf\xbd")) != std::string::npos;) {
            markup.replace(at, 3, "?");
        }
        return markup;
    };
    for (const char* kept : {"caf\xc3\xa9", "\xc2\x80", "\xe0\xa0\x80", "\xed\x9f\xbf", "\xee\x80\x80",
                             "\xf0\x90\x80\x80", "\xf4\x8f\xbf\xbf"}) {
        CHECK(written(kept) == kept);
    }
    CHECK(written("caf\xe9") == "caf?");
    CHECK(written("\xe9<b>") == "?&lt;b&gt;");
    CHECK(written("\x80 \xf0\x9f\x98") == "? ???");
    CHECK(written("\xef\xbf\xbf \xef\xbf\xbe") == "??? ???");           // Not characters.
    CHECK(written("\xed\xa0\x80") == "???");                            // A surrogate.
    CHECK(written("\xc0\xbc \xe0\x9f\xbf") == "?? ???");                // Overlong.
    CHECK(written("\xf4\x90\x80\x80 \xf8\x90\x80\x80") == "???? ????"); // Past the last code point.
}
