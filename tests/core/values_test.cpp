#include "../support/test.hpp"

#include <seedmason/core/range.hpp>
#include <seedmason/core/result.hpp>
#include <seedmason/core/span.hpp>
#include <seedmason/core/viewport.hpp>

#include <memory>
#include <vector>

namespace sm = seedmason;

namespace {

struct lender {
    using lends_views = void;
    int number = 0;
};

struct list_owner {
    std::vector<int> number;
};

} // namespace

TEST_CASE("a result holds a value or an error, and the other stops") {
    const sm::result<int> good = 7;
    CHECK(*good == 7);
    CHECK_STOPS(good.error());

    const sm::result<int> bad =
        sm::detail::fail(sm::errc::too_large, "at ", sm::point{1, -2}, ": ", sm::at_least(3));
    CHECK_FALSE(bad);
    CHECK(bad.error().message == "at (1, -2): 3 or more");
    CHECK(sm::detail::concat(-1e-9, ' ', 1.5) == "-1e-09 1.5");
    CHECK(bad.value_or(4) == 4);
    CHECK_STOPS(*bad);
    CHECK_STOPS(sm::result<void>{bad.error()}.value());
    CHECK(sm::result<void>{});
    CHECK(**sm::result<std::unique_ptr<int>>{std::make_unique<int>(3)} == 3);
}

TEST_CASE("a result owns its value through copies, moves and assignments") {
    const auto owner = std::make_shared<int>(1);
    sm::result<std::shared_ptr<int>> first = owner;
    sm::result<std::shared_ptr<int>> second = sm::error{sm::errc::not_found, "gone"};
    const auto failure = second;
    second = first;
    CHECK(owner.use_count() == 3);
    first = failure;
    CHECK(first.error().message == "gone");
    CHECK(owner.use_count() == 2);
    first = std::move(second);
    CHECK(*first == owner);
    CHECK(owner.use_count() == 2);
}

TEST_CASE("a view of a temporary does not compile") {
    const auto arrow =
        [](auto&& held) -> decltype(void(std::forward<decltype(held)>(held).operator->()->number)) {};
    CHECK(support::compiles_for<sm::result<lender>&>(arrow));
    CHECK_FALSE(support::compiles_for<sm::result<lender>>(arrow));
    CHECK(support::compiles_for<sm::result<list_owner>&>(arrow));
    CHECK_FALSE(support::compiles_for<sm::result<list_owner>>(arrow));
    CHECK(sm::result<sm::point> {
        sm::point {
            3, 4
        }
    } -> x == 3);
    CHECK(sm::result<std::vector<int>> {
        std::vector<int> {
            5
        }
    } -> size() == 1);
    STATIC_REQUIRE(std::is_same_v<decltype(*std::declval<sm::result<lender>>()), lender>);
    STATIC_REQUIRE(std::is_constructible_v<sm::span<const int>, std::vector<int>&>);
    STATIC_REQUIRE_FALSE(std::is_constructible_v<sm::span<const int>, std::vector<int>>);
    STATIC_REQUIRE_FALSE(std::is_constructible_v<sm::span<const int>, const std::vector<int>>);
}

TEST_CASE("a span checks its indices") {
    const std::vector<int> items{4, 5};
    const sm::span<const int> view = items;
    CHECK(view.back() == 5);
    enum { wall, food };
    CHECK(view[food] == 5);
    CHECK_STOPS(view[2]);
    CHECK_STOPS(view[-1]);
    CHECK_STOPS(sm::span<int>{}.front());
}

TEST_CASE("a range of one number is exactly that number") {
    CHECK(sm::range{3} == sm::range{3, 3});
    CHECK(sm::at_least(2).contains(INT_MAX));
    CHECK_FALSE(sm::at_most(2).contains(3));
}

TEST_CASE("a viewport maps both ways in each direction") {
    const auto [heading, expected] =
        GENERATE(table<sm::direction, sm::vec2>({{sm::direction::plus_y, {180, 260}},
                                                 {sm::direction::minus_y, {180, 140}},
                                                 {sm::direction::plus_x, {160, 280}},
                                                 {sm::direction::minus_x, {40, 280}}}));
    const sm::viewport view{{100, 200}, {40, 20}, heading};
    CHECK(view.to_world({2, 3}) == expected);
    for (const sm::point cell : {sm::point{0, 0}, {-1, -1}, {7, -300}, {INT_MAX, INT_MIN}}) {
        CHECK(view.to_cell(view.centre_of(cell)) == cell);
        CHECK(view.to_cell(view.to_world(cell)) == cell);
    }
    CHECK(sm::viewport{}.to_cell({1e300, -1e300}) == sm::point{INT_MAX, INT_MIN});
    CHECK_STOPS(sm::viewport{{}, {0, 1}}.to_cell({}));
}
