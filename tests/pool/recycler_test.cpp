#include "../support/test.hpp"

#include "../support/allocations.hpp"
#include "tracked.hpp"

#include <seedmason/pool.hpp>

#include <memory>
#include <string>
#include <vector>

namespace {

namespace sm = seedmason;
using namespace pool_samples;

sm::recycler<tracked> tracked_recycler(int& living) {
    return {[&living] { return tracked{living}; }, [](tracked&) {}};
}

} // namespace

TEST_CASE("a recycler resets an object on release, and lends it again with its buffers") {
    int made = 0;
    sm::recycler trails{[&] { return ++made, std::vector<int>{}; },
                        [](std::vector<int>& trail) { trail.clear(); }};
    std::vector<int>* const first = trails.acquire();
    first->resize(100);
    const int* const buffer = first->data();
    trails.release(first);
    CHECK((trails.size() == 0 && trails.spares() == 1 && !trails.contains(first)));

    CHECK(trails.acquire() == first);
    CHECK((first->empty() && first->data() == buffer && made == 1));
    CHECK(trails.acquire() != first);
    CHECK((trails.size() == 2 && trails.spares() == 0 && made == 2 && trails.contains(first)));
}

TEST_CASE("a recycler holds handles that an engine makes, and frees lent and spare alike") {
    int living = 0;
    {
        sm::recycler sprites{
            [&living, move_only = std::make_unique<int>()] { return std::make_unique<tracked>(living); },
            [](auto&) {}};
        sprites.reserve(40);
        CHECK((sprites.spares() == 40 && living == 40));
        CHECK(sprites.acquire()->get() != nullptr);
        sprites.reserve(10);
        CHECK(living == 40);
    }
    CHECK(living == 0);
}

TEST_CASE("a default recycler takes objects back as they are") {
    sm::recycler<std::string> names;
    std::string* const name = names.acquire();
    *name = "kept";
    names.release(name);
    CHECK(*names.acquire() == "kept");
}

TEST_CASE("a recycler never gives one object to two owners") {
    sm::recycler<int> numbers;
    sm::recycler<int> others;
    int* const number = numbers.acquire();
    numbers.release(number);
    numbers.release(nullptr);
    CHECK_STOPS(numbers.release(number));
    CHECK_STOPS(numbers.release(others.acquire()));
    CHECK(numbers.acquire() == number);
    CHECK(numbers.acquire() != number);
}

TEST_CASE("a fixed recycler gives null when all are lent") {
    sm::recycler numbers{[] { return 7; }, [](int&) {}, sm::fixed_capacity{2}};
    numbers.reserve(INT_MAX);
    CHECK(numbers.spares() == 2);
    CHECK(*numbers.acquire() == 7);
    const int* const last = numbers.acquire();
    CHECK(numbers.acquire() == nullptr);
    numbers.release(last);
    CHECK(numbers.acquire() == last);
    CHECK_STOPS(numbers.reserve(-1));
}

TEST_CASE("releasing and reusing allocate nothing") {
    sm::recycler<int> numbers;
    std::vector<int*> lent(3000);
    const auto lend_all = [&] {
        for (int*& number : lent) {
            number = numbers.acquire();
        }
    };
    lend_all();
    CHECK(support::count_allocations([&] {
              for (const int* number : lent) {
                  numbers.release(number);
              }
              lend_all();
          }) == 0);
}

TEST_CASE("a callback that throws loses no slot, and leaves no half-reset spare") {
    int living = 0;
    tracked::hook at_birth = always_throw;
    sm::recycler objects{[&] {
                             return tracked{living, at_birth};
                         },
                         [](tracked&) { always_throw(); }, sm::fixed_capacity{1}};
    CHECK_THROWS_AS(objects.acquire(), thrown);
    at_birth = nullptr;
    CHECK_THROWS_AS(objects.release(objects.acquire()), thrown);
    CHECK((living == 0 && objects.size() == 0 && objects.spares() == 0));
    CHECK(objects.acquire() != nullptr);
}

TEST_CASE("a reset may release other objects") {
    struct link {
        link* next = nullptr;
    };
    sm::recycler<link> links{[] { return link{}; },
                             [&links](link& done) { links.release(std::exchange(done.next, nullptr)); }};
    link* head = nullptr;
    for (int index = 0; index < 100; ++index) {
        link* const added = links.acquire();
        added->next = std::exchange(head, added);
    }
    links.release(head);
    CHECK((links.size() == 0 && links.spares() == 100));
}

TEST_CASE("destructors may release and acquire while a recycler is cleared") {
    int living = 0;
    sm::recycler<tracked> objects = tracked_recycler(living);
    const tracked* const spare = objects.acquire();
    const tracked* const older = objects.acquire();
    tracked* const owner = objects.acquire();
    const tracked* const newer = objects.acquire();
    objects.release(spare);
    owner->on_death = [&] {
        CHECK(objects.acquire() != spare);
        objects.release(older);
        objects.release(newer);
    };
    objects.clear();
    CHECK((living == 0 && objects.size() == 0 && objects.spares() == 0));
}

TEST_CASE("a moved recycler keeps its objects, and leaves a usable one") {
    int living = 0;
    sm::recycler<tracked> first = tracked_recycler(living);
    first.reserve(3);
    const tracked* const lent = first.acquire();
    sm::recycler<tracked> second = std::move(first);
    CHECK(first.acquire() != nullptr); // NOLINT(bugprone-use-after-move)
    CHECK((living == 4 && second.spares() == 2));
    first = std::move(second);
    sm::recycler<tracked>& same = first;
    first = std::move(same);
    first.release(lent);
    CHECK((living == 3 && first.spares() == 3));
}
