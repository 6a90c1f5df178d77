#include "../support/test.hpp"

#include "tracked.hpp"

#include <seedmason/pool.hpp>

#include <algorithm>
#include <vector>

namespace {

namespace sm = seedmason;
using namespace pool_samples;

/// A type that holds a pool of itself, which is incomplete at that point.
struct branch {
    sm::pool<branch> twigs;
};

} // namespace

TEST_CASE("a pool destroys each survivor once") {
    int living = 0;
    {
        sm::pool<tracked> objects;
        for (int index = 0; index < 1000; ++index) {
            tracked* const object = objects.create(living);
            objects.destroy(index % 3 == 0 ? object : nullptr);
        }
        CHECK(living == 666);
    }
    CHECK(living == 0);
}

TEST_CASE("a constructor that throws leaves its slot free") {
    int living = 0;
    sm::pool<tracked> objects{sm::fixed_capacity{1}};
    CHECK_THROWS_AS(objects.create(living, always_throw), thrown);
    CHECK(objects.empty());
    objects.clear();
    CHECK(living == 0);
    CHECK(objects.create(living) != nullptr);
}

TEST_CASE("a constructor may create and destroy in its own pool, and make it grow") {
    int living = 0;
    sm::pool<tracked> objects;
    std::vector<tracked*> children;
    const auto spawn = [&] {
        int visited = 0;
        objects.for_each([&](tracked&) { ++visited; });
        CHECK(visited == living);
        objects.destroy(objects.create(living));
        for (int index = 0; index < 500; ++index) {
            children.push_back(objects.create(living));
        }
    };
    CHECK(objects.contains(objects.create(living, spawn)));
    CHECK_THROWS_AS(objects.create(living, [&] { spawn(), always_throw(); }), thrown);
    CHECK((objects.size() == 1001 && living == 1001));
    for (const tracked* child : children) {
        objects.destroy(child);
    }
    CHECK(living == 1);
}

TEST_CASE("a destructor may create and destroy in its own pool, and is never given its own slot") {
    int living = 0;
    sm::pool<tracked> objects;
    tracked* const child = objects.create(living);
    tracked* const parent = objects.create(living);
    parent->on_death = [&] {
        CHECK_STOPS(objects.destroy(parent));
        objects.destroy(child);
        for (int index = 0; index < 500; ++index) {
            CHECK(objects.create(living) != parent);
        }
    };
    objects.destroy(parent);
    CHECK((objects.size() == 500 && living == 500));
}

TEST_CASE("owners destroy what they own while the pool is cleared, in either order") {
    const bool owner_first = GENERATE(false, true);
    int living = 0;
    sm::pool<tracked> objects;
    tracked* const older = objects.create(living);
    tracked* const newer = objects.create(living);
    (owner_first ? older : newer)->on_death = [&] {
        const tracked* const debris = objects.create(living);
        objects.destroy(owner_first ? newer : older);
        CHECK(objects.contains(debris));
    };
    objects.clear();
    CHECK((objects.empty() && living == 0));
}

TEST_CASE("objects that destructors make during teardown are destroyed too") {
    int living = 0;
    int generations = 0;
    tracked::hook leave_an_heir;
    {
        sm::pool<tracked> objects;
        leave_an_heir = [&] {
            if (++generations < 300) {
                CHECK(objects.create(living, nullptr, leave_an_heir) != nullptr);
            }
        };
        leave_an_heir();
    }
    CHECK((generations == 300 && living == 0));
}

TEST_CASE("for_each may destroy and create") {
    sm::pool<int> numbers;
    for (int value = 0; value < 600; ++value) {
        CHECK(*numbers.create(value) == value);
    }
    std::vector<int> visited;
    numbers.for_each([&](const int& value) {
        if (value >= 0) {
            visited.push_back(value);
            numbers.destroy(&value);
            CHECK((numbers.create(-1) != nullptr && numbers.create(-1) != nullptr));
        }
    });
    CHECK(visited.size() == 600);
    CHECK(std::is_sorted(visited.begin(), visited.end()));
    CHECK(numbers.size() == 1200);
}

TEST_CASE("a pool can take over one that its own object holds") {
    branch root;
    branch* const limb = root.twigs.create();
    const branch* const leaf = limb->twigs.create();
    root.twigs = std::move(limb->twigs);
    CHECK((root.twigs.size() == 1 && root.twigs.contains(leaf)));
}
