#include "../support/test.hpp"

#include <seedmason/render/svg.hpp>

namespace sm = seedmason;

TEST_CASE("text in an SVG stays text") {
    sm::detail::svg_writer svg{10, 10, "picture"};
    svg.element("text", {{"id", "<b>&\""}, {"x", -1.256}, {"y", -0.001}}, "<b>&\"\x01");
    CHECK(svg.finish().find(
              "<text id=\"&lt;b&gt;&amp;&quot;\" x=\"-1.26\" y=\"0\">&lt;b&gt;&amp;&quot; </text>") !=
          std::string::npos);
}
