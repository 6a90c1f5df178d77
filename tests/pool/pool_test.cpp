#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "tracked.hpp"

#include <seedmason/pool.hpp>
#include <seedmason/rng.hpp>

#include <array>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace {

namespace sm = seedmason;
using namespace pool_samples;

template <std::size_t Size, std::size_t Alignment = 1>
struct alignas(Alignment) blob {
    std::array<unsigned char, Size> bytes;
};

using line_aligned = blob<8, 64>;
using page_aligned = blob<1, 4096>;

template <class T>
std::vector<T*> create_many(sm::pool<T>& objects, int count) {
    std::vector<T*> made(static_cast<std::size_t>(count));
    for (T*& object : made) {
        object = objects.create();
    }
    return made;
}

} // namespace

TEMPLATE_TEST_CASE("a pool agrees with a plain list of its objects", "", blob<1>, blob<12>, blob<24>,
                   blob<1001>, blob<5000>, line_aligned, page_aligned) {
    sm::rng rng{sizeof(TestType)};
    sm::pool<TestType> objects;
    std::vector<std::pair<TestType*, TestType>> model;
    for (int step = 0; step < 6000; ++step) {
        if (model.empty() || rng.chance(step % 3000 < 2000 ? 0.75 : 0.3)) {
            TestType value;
            value.bytes.fill(static_cast<unsigned char>(step));
            model.emplace_back(objects.create(value), value);
            REQUIRE(is_aligned(model.back().first));
        } else {
            std::swap(rng.pick(model), model.back());
            REQUIRE(model.back().first->bytes == model.back().second.bytes);
            objects.destroy(model.back().first);
            REQUIRE_FALSE(objects.contains(model.back().first));
            model.pop_back();
        }
        if (step % 2500 == 100) {
            objects.reserve(objects.capacity() + 1);
            objects.reserve(objects.capacity() + 1);
        }
    }
    std::multiset<const TestType*> visited;
    std::as_const(objects).for_each([&](const TestType& object) { visited.insert(&object); });
    CHECK(visited.size() == model.size());
    CHECK(objects.size() == static_cast<int>(model.size()));
    for (const auto& [object, value] : model) {
        REQUIRE((objects.contains(object) && visited.count(object) == 1 && object->bytes == value.bytes));
    }
}

TEST_CASE("create takes constructors, aggregates and move-only arguments") {
    struct bullet {
        float x, y;
    };
    sm::pool<bullet> bullets;
    CHECK(bullets.create(1.0F, 2.0F)->y == 2);
    bullets.destroy(bullets.create(3.0F, 4.0F));
    CHECK(bullets.create()->x == 0);

    sm::pool<std::vector<int>> lists;
    CHECK(*lists.create(3U, 7) == std::vector<int>{7, 7, 7});
    sm::pool<std::unique_ptr<int>> owners;
    CHECK(**owners.create(std::make_unique<int>(5)) == 5);
    sm::pool<const std::string> names;
    names.destroy(names.create("a name too long to lie in the string itself"));
    CHECK(names.empty());
}

TEST_CASE("a fixed pool gives null when full, and never allocates again") {
    for (const int capacity : {0, 1, 3, 1000}) {
        sm::pool<int> numbers{sm::fixed_capacity{capacity}};
        std::vector<int*> made(static_cast<std::size_t>(capacity));
        int* one_too_many = nullptr;
        CHECK(support::count_allocations([&] {
                  numbers.reserve(INT_MAX);
                  for (int*& number : made) {
                      number = numbers.create(1);
                  }
                  one_too_many = numbers.create(1);
              }) == 0);
        CHECK(one_too_many == nullptr);
        CHECK((numbers.size() == capacity && numbers.capacity() == capacity));
        for (int* number : made) {
            numbers.destroy(number);
            REQUIRE(numbers.create(2) == number);
        }
    }
}

TEST_CASE("a capacity that is negative, or past the address space, stops") {
    CHECK_STOPS(sm::pool<int>{sm::fixed_capacity{-1}});
    CHECK_STOPS(sm::pool<int>{}.reserve(INT_MIN));
    CHECK_STOPS(sm::pool<blob<PTRDIFF_MAX / 1024>>{sm::fixed_capacity{INT_MAX}});
}

TEST_CASE("a pool allocates only to grow") {
    sm::pool<int> numbers;
    CHECK(support::count_allocations([] { sm::pool<int>{}.clear(); }) == 0);
    numbers.reserve(5000);
    std::vector<int*> made(5000);
    CHECK(support::count_allocations([&] {
              for (int round = 0; round < 3; ++round) {
                  for (int*& number : made) {
                      number = numbers.create(round);
                  }
                  numbers.destroy(made[7]);
                  numbers.clear();
              }
          }) == 0);
}

TEST_CASE("a second release stops, and changes nothing") {
    sm::pool<int> numbers;
    const std::vector<int*> made = create_many(numbers, 3000);
    for (int* number : made) {
        numbers.destroy(number);
        CHECK_STOPS(numbers.destroy(number));
    }
    const std::vector<int*> again = create_many(numbers, 3001);
    CHECK(std::set<int*>(again.begin(), again.end()).size() == 3001);
    numbers.clear();
    CHECK_STOPS(numbers.destroy(again[0]));
}

TEST_CASE("a foreign pointer stops, and null does nothing") {
    using record = blob<24>;
    sm::pool<record> records;
    sm::pool<record> others;
    const record on_the_stack{};
    CHECK_STOPS(records.destroy(&on_the_stack));
    records.destroy(nullptr);

    const std::vector<record*> ours = create_many(records, 500);
    for (const record* theirs : create_many(others, 500)) {
        CHECK_STOPS(records.destroy(theirs));
    }
    const std::set<const void*> starts(ours.begin(), ours.end());
    int wrong = 0;
    for (const record* object : ours) {
        for (std::uintptr_t nudge = 0; nudge < 100; ++nudge) {
            const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(object) + nudge - 50;
            const auto* stray = reinterpret_cast<const record*>(address); // NOLINT(performance-no-int-to-ptr)
            wrong += records.contains(stray) == (starts.count(stray) == 1) ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
    CHECK_STOPS(records.destroy(ours.back() + 1));
    records.destroy(nullptr);
    CHECK_FALSE(records.contains(nullptr));
    CHECK(records.size() == 500);
}

TEST_CASE("a million objects are each found again") {
    sm::pool<int> numbers;
    for (const int* number : create_many(numbers, 1'000'000)) {
        numbers.destroy(number);
    }
    CHECK(numbers.empty());
}

TEST_CASE("a move keeps the addresses, and leaves a usable pool") {
    int living = 0;
    sm::pool<tracked> first{sm::fixed_capacity{2}};
    tracked* const kept = first.create(living);
    sm::pool<tracked> second = std::move(first);
    CHECK(second.contains(kept));

    // NOLINTBEGIN(bugprone-use-after-move)
    CHECK((first.empty() && !first.contains(kept)));
    CHECK((first.create(living) != nullptr && first.create(living) != nullptr));
    CHECK(first.create(living) == nullptr);
    first = std::move(second);
    CHECK((living == 1 && first.contains(kept) && second.empty()));
    // NOLINTEND(bugprone-use-after-move)

    sm::pool<tracked>& same = first;
    first = std::move(same);
    first.destroy(kept);
    CHECK(living == 0);
}
