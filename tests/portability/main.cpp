// Prints one hash for each feature, in the form of golden.txt.

#include "digest.hpp"

#include <cinttypes>
#include <cstdio>

int main() {
    for (const auto& [name, body] : portability::features()) {
        portability::digest hash;
        body(hash);
        std::printf("%016" PRIx64 " %s\n", hash.value(), name.c_str());
    }
}
