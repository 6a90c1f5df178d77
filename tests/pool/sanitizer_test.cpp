#include "../support/test.hpp"

#include <seedmason/pool.hpp>

#if defined(SEEDMASON_ADDRESS_SANITIZER) && __has_include(<sys/wait.h>)

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <list>
#include <string>

namespace {

/// What a child process writes to its standard error as it runs `body`.
std::string report_from(const std::function<void()>& body) {
    std::array<int, 2> pipe_ends{};
    REQUIRE(pipe(pipe_ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        dup2(pipe_ends[1], STDERR_FILENO);
        body();
        _exit(0);
    }
    close(pipe_ends[1]);
    std::string report;
    for (char letter = 0; read(pipe_ends[0], &letter, 1) == 1;) {
        report += letter;
    }
    close(pipe_ends[0]);
    waitpid(child, nullptr, 0);
    return report;
}

template <class T>
bool write_is_reported(T* target) {
    const auto write = [target] { *static_cast<volatile T*>(target) = 1; };
    return report_from(write).find("AddressSanitizer: use-after-poison") != std::string::npos;
}

} // namespace

TEST_CASE("AddressSanitizer reports a write after release, and no other") {
    seedmason::pool<char> letters;
    char* const below = letters.create();
    char* const released = letters.create();
    char* const above = letters.create();
    letters.destroy(released);
    CHECK(write_is_reported(released));
    CHECK_FALSE(write_is_reported(below));
    CHECK_FALSE(write_is_reported(above));
    CHECK_FALSE(write_is_reported(letters.create()));
    letters.clear();
    CHECK(write_is_reported(above));
}

TEST_CASE("AddressSanitizer reports a write to an erased node") {
    seedmason::pool_arena arena;
    std::list<int, seedmason::pool_allocator<int>> numbers{{1, 2}, arena};
    int* const erased = &numbers.front();
    numbers.pop_front();
    CHECK(write_is_reported(erased));
}

#endif
