#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "tracked.hpp"

#include <seedmason/pool.hpp>
#include <seedmason/rng.hpp>

#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

namespace sm = seedmason;
using namespace pool_samples;

using entry = std::pair<const int, int>;
using pooled_list = std::list<std::pair<int, int>, sm::pool_allocator<std::pair<int, int>>>;
using pooled_map = std::map<int, int, std::less<>, sm::pool_allocator<entry>>;
using pooled_hash_map =
    std::unordered_map<int, int, std::hash<int>, std::equal_to<>, sm::pool_allocator<entry>>;

template <class Container>
void add_keys(Container& items, int first, int count) {
    for (int key = first; key < first + count; ++key) {
        items.insert(items.end(), {key, -key});
    }
}

template <class Container>
Container with_keys(sm::pool_arena& arena, int first, int count) {
    Container items{arena};
    add_keys(items, first, count);
    return items;
}

/// Checks the keys, and then that the container can free its nodes and get more.
template <class Container>
void check_holds_and_works(Container& items, int first, int count) {
    std::map<int, int> expected;
    add_keys(expected, first, count);
    CHECK(std::map<int, int>(items.begin(), items.end()) == expected);
    items.clear();
    add_keys(items, 0, 300);
    CHECK(items.size() == 300);
}

struct tree_node {
    explicit tree_node(sm::pool_arena& arena) : children{arena} {}
    std::list<tree_node, sm::pool_allocator<tree_node>> children;
};

} // namespace

TEMPLATE_TEST_CASE("a pooled map agrees with a plain one, through rehashes", "", pooled_map,
                   pooled_hash_map) {
    sm::rng rng{3};
    sm::pool_arena arena;
    TestType items{arena};
    std::map<int, int> model;
    for (int step = 0; step < 30'000; ++step) {
        const int key = rng.below(step + 1);
        if (rng.chance(0.6)) {
            items[key] = model[key] = step;
        } else {
            items.erase(key);
            model.erase(key);
        }
    }
    CHECK(std::map<int, int>(items.begin(), items.end()) == model);
}

TEMPLATE_TEST_CASE("pooled containers copy, move and swap", "", pooled_list, pooled_map, pooled_hash_map) {
    sm::pool_arena arena;
    sm::pool_arena other_arena;
    auto source = std::make_unique<TestType>(with_keys<TestType>(arena, 0, 200));
    const auto sources_allocator = source->get_allocator();
    auto target = with_keys<TestType>(other_arena, 1000, 50);

    SECTION("a copy has memory of its own") {
        TestType copy = *source;
        target = *source;
        CHECK((copy.get_allocator() != sources_allocator && target.get_allocator() != sources_allocator));
        check_holds_and_works(copy, 0, 200);
    }
    SECTION("a move takes the nodes along") {
        const auto* const node = &*source->begin();
        TestType moved = std::move(*source);
        target = std::move(moved);
        CHECK((&*target.begin() == node && target.get_allocator() == sources_allocator));
        check_holds_and_works(*source, 0, 0);
    }
    SECTION("a swap takes the memory along") {
        swap(target, *source);
        CHECK(target.get_allocator() == sources_allocator);
        check_holds_and_works(*source, 1000, 50);
    }
    SECTION("a move into other memory copies the nodes") {
        target = TestType{std::move(*source), target.get_allocator()};
        CHECK(target.get_allocator() != sources_allocator);
    }
    source.reset();
    check_holds_and_works(target, 0, 200);
}

TEMPLATE_TEST_CASE("refilling a pooled container allocates nothing", "", pooled_list, pooled_map,
                   pooled_hash_map) {
    sm::pool_arena arena;
    auto items = with_keys<TestType>(arena, 0, 2000);
    CHECK(support::count_allocations([&] {
              items.clear();
              add_keys(items, 5000, 2000);
          }) == 0);
}

TEST_CASE("containers that share an allocator splice and merge") {
    sm::pool_arena arena;
    auto list = with_keys<pooled_list>(arena, 0, 10);
    auto map = with_keys<pooled_map>(arena, 0, 10);
    {
        pooled_list more{list.get_allocator()};
        add_keys(more, 10, 5);
        list.splice(list.end(), more);
        pooled_map extra{map.get_allocator()};
        add_keys(extra, 10, 5);
        map.merge(extra);
    }
    list.sort(std::greater<>{});
    check_holds_and_works(list, 0, 15);
    check_holds_and_works(map, 0, 15);
}

TEMPLATE_TEST_CASE("maps on one named arena pass nodes, and it frees them all", "", pooled_map,
                   pooled_hash_map) {
    sm::pool_arena arena;
    TestType first{arena};
    TestType second{arena};
    CHECK(first.get_allocator() == second.get_allocator());
    add_keys(first, 0, 10);
    add_keys(second, 10, 5);
    second.insert(first.extract(3));
    first.merge(second);
    CHECK(second.empty());
    check_holds_and_works(first, 0, 15);
}

TEMPLATE_TEST_CASE("passing a node leaks nothing, in an arena or in a copy that outlives it", "", pooled_map,
                   pooled_hash_map) {
    STATIC_REQUIRE_FALSE(std::is_default_constructible_v<typename TestType::allocator_type>);
    std::size_t size = 0;
    const auto use = support::measure_heap([&] {
        auto arena = std::make_unique<sm::pool_arena>();
        auto items = std::make_unique<TestType>(with_keys<TestType>(*arena, 0, 10));
        items->insert(items->extract(3));
        TestType copy = *items;
        items.reset();
        arena.reset();
        copy.insert(copy.extract(4));
        size = copy.size();
    });
    CHECK(size == 10);
    CHECK(use.kept_bytes == 0);
}

TEST_CASE("copies and rebinds are equal, and free each other's memory") {
    sm::pool_arena arena;
    sm::pool_arena other_arena;
    sm::pool_allocator<int> ints{arena};
    const sm::pool_allocator<std::string> strings{ints};
    sm::pool_allocator<int> back{strings};
    const sm::pool_allocator<int> moved = std::move(ints);     // NOLINT(performance-move-const-arg)
    CHECK((ints == moved && ints == strings && ints == back)); // NOLINT(bugprone-use-after-move)
    CHECK(ints != sm::pool_allocator<int>{other_arena});

    int* const number = ints.allocate(1);
    CHECK_STOPS(sm::pool_allocator<int>{other_arena}.deallocate(number, 1));
    back.deallocate(number, 1);
    CHECK_STOPS(ints.deallocate(number, 1));
    CHECK(ints.allocate(1) == number);
}

TEST_CASE("one allocator serves any size, alignment and count") {
    struct alignas(256) wide {
        char letter = 'w';
    };
    sm::pool_arena arena;
    const sm::pool_allocator<void> shared{arena};
    const std::list<char, sm::pool_allocator<char>> letters(100, 'c', shared);
    const std::list<wide, sm::pool_allocator<wide>> nodes(100, shared);
    std::vector<wide, sm::pool_allocator<wide>> array{shared};
    for (const wide& node : nodes) {
        array.push_back(node);
        REQUIRE((is_aligned(&node) && is_aligned(array.data())));
    }
    CHECK(*std::allocate_shared<int>(shared, 4) == 4);
    CHECK_THROWS_AS(sm::pool_allocator<int>{arena}.allocate(SIZE_MAX), std::bad_alloc);

    tree_node root{arena};
    root.children.emplace_back(arena).children.emplace_back(arena);
    CHECK(root.children.front().children.size() == 1);
}
