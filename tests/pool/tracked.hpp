#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace pool_samples {

/// Counts its living instances, and runs given code as it is born and as it dies. It cannot move.
class tracked {
public:
    using hook = std::function<void()>;

    explicit tracked(int& living, const hook& at_birth = {}, hook at_death = {})
        : on_death{std::move(at_death)}, living_{living} {
        if (at_birth) {
            at_birth();
        }
        ++living_;
    }
    tracked(const tracked&) = delete;
    tracked& operator=(const tracked&) = delete;

    ~tracked() {
        if (on_death) {
            on_death();
        }
        --living_;
    }

    hook on_death;

private:
    int& living_;
};

struct thrown {};

inline void always_throw() {
    throw thrown{};
}

template <class T>
bool is_aligned(const T* object) {
    return reinterpret_cast<std::uintptr_t>(object) % alignof(T) == 0;
}

} // namespace pool_samples
