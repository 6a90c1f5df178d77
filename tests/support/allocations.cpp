// Replaces the global allocation functions, so that tests and benchmarks can watch them.

#include "allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <unordered_map>
#include <utility>

namespace {

struct heap_watch {
    support::heap_use use;
    std::unordered_map<void*, std::size_t> sizes;
};

thread_local heap_watch* active_watch = nullptr;

/// Swaps the active watch for a scope.
struct watch_scope {
    explicit watch_scope(heap_watch* watch) : outer{std::exchange(active_watch, watch)} {}
    ~watch_scope() { active_watch = outer; }
    heap_watch* outer;
};

void note_allocation(void* block, std::size_t size) {
    const watch_scope paused{nullptr};
    heap_watch& watch = *paused.outer;
    watch.sizes[block] = size;
    watch.use.kept_bytes += size;
    watch.use.peak_bytes = std::max(watch.use.peak_bytes, watch.use.kept_bytes);
    ++watch.use.allocations;
}

void note_release(void* block) {
    const watch_scope paused{nullptr};
    if (const auto entry = paused.outer->sizes.extract(block)) {
        paused.outer->use.kept_bytes -= entry.mapped();
    }
}

} // namespace

support::heap_use support::measure_heap(const std::function<void()>& call) {
    heap_watch watch;
    const watch_scope watching{&watch};
    call();
    return watch.use;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (block != nullptr && active_watch != nullptr) {
        note_allocation(block, size);
    }
    return block;
}

void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) {
        return block;
    }
    throw std::bad_alloc{};
}

void operator delete(void* block) noexcept {
    if (active_watch != nullptr) {
        note_release(block);
    }
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

// An over-aligned block sits inside a plain one, whose address is stored just before it.
void* operator new(std::size_t size, std::align_val_t alignment) {
    const std::size_t boundary = std::max(static_cast<std::size_t>(alignment), alignof(void*));
    std::size_t room = size + boundary - 1;
    void* plain = operator new(room + sizeof(void*));
    void* block = static_cast<void**>(plain) + 1;
    static_cast<void**>(std::align(boundary, size, block, room))[-1] = plain;
    return block;
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    if (block != nullptr) {
        operator delete(static_cast<void**>(block)[-1]);
    }
}

void operator delete(void* block, std::size_t /*size*/, std::align_val_t alignment) noexcept {
    operator delete(block, alignment);
}
