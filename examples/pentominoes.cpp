// Solves the classic puzzle of twelve pentominoes in a 10 x 6 box, and counts its solutions.

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

#include <cstdio>
#include <fstream>
#include <vector>

namespace sm = seedmason;

int main(int argc, char** argv) {
    const sm::cell_mask box = *sm::cell_mask::filled(10, 6);
    std::vector<sm::tile_piece> pieces;
    for (const sm::polyomino& shape : sm::pentominoes()) {
        pieces.push_back({shape, 1});
    }
    sm::search_options how;
    how.motion = sm::motion::rotate_and_mirror;

    const sm::tiling solution = *sm::random_tiling(box, pieces, sm::rng{12}, how);
    const unsigned long long count = *sm::count_tilings(box, pieces, how);
    std::printf("%s\nThis is one of %llu solutions.\n", sm::to_text(box, pieces, solution).c_str(), count);

    if (const auto thin = sm::find_tiling(*sm::cell_mask::filled(30, 2), pieces, how); !thin) {
        std::printf("In a 30 x 2 box, %s.\n", thin.error().message.c_str());
    }

    // `pentominoes FILE.svg` also draws the solution.
    if (argc > 1 && !(std::ofstream{argv[1]} << sm::to_svg(box, pieces, solution) << std::flush)) {
        std::fprintf(stderr, "Cannot write %s.\n", argv[1]);
        return 1;
    }
}
