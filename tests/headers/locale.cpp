// Usage: locale NAME. Fails unless messages and pictures are the same in that locale as in "C".

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

#include <cstdio>
#include <locale>
#include <string>
#include <vector>

namespace sm = seedmason;

namespace {

std::string written() {
    sm::staircase_options options{2000};
    sm::staircase stairs = *sm::staircase::create(options);
    std::vector<sm::brick> bricks(5);
    stairs.fill(sm::rng{1}, bricks);
    options.stages[0].item_chance = 1.5;
    return sm::staircase::create(options).error().message + sm::to_svg(stairs, bricks);
}

} // namespace

int main(int argc, char** argv) {
    const std::string plain = written();
    std::locale::global(std::locale{argc > 1 ? argv[1] : ""});
    const bool other_mark = std::to_string(1.5).find('.') == std::string::npos;
    if (!other_mark || written() != plain || plain.find("item_chance is 1.5;") == std::string::npos) {
        std::fprintf(stderr, "%s\n",
                     other_mark ? written().c_str() : "That locale writes fractions with a point.");
        return 1;
    }
}
