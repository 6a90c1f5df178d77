// Runs every feature of tests/portability on two threads at once. TSan reports any state that they share.

#include "../portability/digest.hpp"

#include <cstdio>
#include <future>

int main() {
    int differing = 0;
    for (const auto& [name, body] : portability::features()) {
        const auto run = [body = body] {
            portability::digest hash;
            body(hash);
            return hash.value();
        };
        auto other_thread = std::async(std::launch::async, run);
        const std::uint64_t here = run();
        if (other_thread.get() != here) {
            std::printf("%s differs between threads\n", name.c_str());
            ++differing;
        }
    }
    std::printf("%zu features ran on two threads, and %d differed.\n", portability::features().size(),
                differing);
    return differing == 0 ? 0 : 1;
}
