// Instantiates the pool's templates, which no portability feature uses.

#include <seedmason/pool.hpp>

#include <list>

int use_pools() {
    seedmason::pool<int> numbers;
    numbers.destroy(numbers.create(1));

    seedmason::recycler<int> spares{[] { return 0; }, [](int& spare) { spare = 0; }};
    spares.release(spares.acquire());

    seedmason::pool_arena arena;
    const std::list<int, seedmason::pool_allocator<int>> list{{1, 2}, arena};
    return list.back();
}
