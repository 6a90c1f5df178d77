#include "../support/test.hpp"

#include "../support/allocations.hpp"

#include <seedmason/core/audit.hpp>

#include <string>
#include <vector>

namespace sm = seedmason;

namespace {

struct audited_kind {
    std::string name;
    std::vector<int> sizes;
};

sm::result<void> audit_kinds(const std::vector<audited_kind>& kinds) {
    sm::detail::audit audit;
    audit.each("kinds", "kind", kinds, 3, [&](const audited_kind& kind, std::size_t) {
        audit.each("sizes", "size", kind.sizes, 20, [&](int size, std::size_t) {
            audit.require(size > 0, sm::errc::invalid_argument, "", "it is ", size);
        });
    });
    return audit.verdict();
}

} // namespace

TEST_CASE("an audit keeps the first fault, with its path and a label for people") {
    const auto verdict = audit_kinds({{"rest", {1}}, {"shop", {1, 1, -4, -5}}, {"boss", {0}}});
    CHECK(verdict.error().option == "kinds[1].sizes[2]");
    CHECK(verdict.error().message == "kind \"shop\": the 3rd size: it is -4");
    CHECK(support::refuses_option(audit_kinds(std::vector<audited_kind>(4)), sm::errc::too_large, "kinds"));

    const std::vector<audited_kind> good{{"rest", {1, 2}}};
    CHECK(support::count_allocations([&] { audit_kinds(good).value(); }) == 0);
}

TEST_CASE("entries without a name are counted from the first") {
    const auto [index, label] = GENERATE(table<std::size_t, std::string>(
        {{0, "1st"}, {1, "2nd"}, {3, "4th"}, {10, "11th"}, {12, "13th"}, {20, "21st"}, {111, "112th"}}));
    CHECK(sm::detail::entry_label("rule", index) == "the " + label + " rule");
}

TEST_CASE("asking for an unknown kind names it, and the kinds that exist") {
    const std::vector<audited_kind> kinds{{"rest", {}}, {"shop", {}}};
    CHECK(sm::detail::index_of_kind(kinds, "shop") == 1);
    CHECK_THROWS_WITH(sm::detail::index_of_kind(kinds, "Shop"),
                      "no kind is called \"Shop\"; the kinds are \"rest\", \"shop\"");
}
