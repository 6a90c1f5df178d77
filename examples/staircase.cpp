// Climbs a staircase with coins and traps, then skips to row 1,000,000,000,000.

#include <seedmason/render/staircase.hpp>
#include <seedmason/staircase.hpp>

#include <iostream>
#include <vector>

namespace sm = seedmason;

int main(int argc, char** argv) {
    sm::staircase_options steps;
    steps.columns = 8;
    steps.stages[0].items = {{"coin", 3}, {"trap", 1}};

    auto stairs = sm::staircase::create(steps);
    if (!stairs) {
        std::cerr << stairs.error().message << '\n';
        return 1;
    }

    sm::rng rng{argc > 1 ? argv[1] : "42"};
    std::vector<sm::brick> screen(16);
    stairs->fill(rng, screen);
    std::cout << sm::to_text(*stairs, screen);

    stairs->skip_to(1'000'000'000'000).value();
    const sm::brick brick = stairs->next(rng);
    std::cout << "\nRow " << brick.row << " is in column " << brick.column
              << ", and the next brick is to its " << (brick.direction < 0 ? "left" : "right") << ".\n";
}
