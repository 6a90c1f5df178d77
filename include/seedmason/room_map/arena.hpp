#pragma once

#include "../core/assert.hpp"
#include "table.hpp"

#include <cstdint>

namespace seedmason::detail {

/// The one block of memory that holds a generator's scratch tables. glibc keeps one large freed block for the
/// next generator, but returns many smaller ones to the system, and faulting those in again takes longer than
/// making the map. The tables stay valid when the arena is moved; a copy of a table has memory of its own.
class room_arena {
public:
    /// The space that a table of `count` values of each of these types takes.
    template <class... Types>
    static int words_for(int count) {
        return static_cast<int>((((sizeof(Types) * to_size(count) + sizeof(word) - 1) / sizeof(word)) + ...));
    }

    explicit room_arena(int words) : left_{words} {
        block_.resize_for_overwrite(words);
        block_.resize_for_overwrite(0); // It keeps the memory, and a copy of the arena takes none.
    }

    /// A table whose values the caller must set before they are read.
    template <class T>
    room_table<T> take(int count) {
        static_assert(alignof(T) <= alignof(word));
        left_ -= words_for<T>(count);
        SEEDMASON_ASSERT(left_ >= 0, "room_arena: the tables take more than was reserved");
        room_table<T> table;
        table.items_ = static_cast<T*>(static_cast<void*>(block_.begin() + left_));
        table.count_ = count;
        return table;
    }

private:
    using word = std::uint64_t;

    room_table<word> block_;
    int left_;
};

} // namespace seedmason::detail
