#pragma once

#include "../core/range.hpp"

#include <string>
#include <utility>
#include <vector>

namespace seedmason {

/// Which of `route_rule`'s functions made a rule.
enum class route_rule_type { count, apart, in_a_row, every, followed_by, preceded_by, meter };

/// What each room of a kind adds to a meter. It may be negative.
struct kind_amount {
    std::string kind{};
    int amount = 0;
};

/// Something that holds on every route from an entrance to a boss. Make one with the functions below:
/// `plan.rules.push_back(route_rule::apart({"shop"}, 3));`
///
/// Rooms of fixed layers count like any others. Members that a rule's type does not use keep their defaults.
struct route_rule {
    route_rule_type type = route_rule_type::count;
    std::vector<std::string> kinds{};   ///< For all but `meter`.
    std::vector<std::string> others{};  ///< For `followed_by` and `preceded_by`; a `meter`'s resets.
    std::vector<kind_amount> amounts{}; ///< For `meter`.
    range visits{0, unlimited};         ///< For `count`.
    int limit = 0;                      ///< The number of all but `count` and `preceded_by`.
    int first_layer = 0;                ///< See `in_layers`.
    int last_layer = -1;
    bool some_route = false; ///< See `on_some_route`.

    /// So many rooms are of these kinds.
    static route_rule count(std::vector<std::string> names, range how_many) {
        return {route_rule_type::count, std::move(names), {}, {}, how_many};
    }

    /// Two rooms of these kinds are at least so many layers apart. At 2, no link joins them.
    static route_rule apart(std::vector<std::string> names, int layers) {
        return {route_rule_type::apart, std::move(names), {}, {}, at_least(0), layers};
    }

    /// At most so many rooms of these kinds come in a row.
    static route_rule in_a_row(std::vector<std::string> names, int rooms) {
        return {route_rule_type::in_a_row, std::move(names), {}, {}, at_least(0), rooms};
    }

    /// Any so many rooms in a row include one of these kinds.
    static route_rule every(std::vector<std::string> names, int rooms) {
        return {route_rule_type::every, std::move(names), {}, {}, at_least(0), rooms};
    }

    /// One of `later` comes within so many rooms after each of `names`, and before the route ends.
    static route_rule followed_by(std::vector<std::string> names, std::vector<std::string> later, int rooms) {
        return {route_rule_type::followed_by, std::move(names), std::move(later), {}, at_least(0), rooms};
    }

    /// One of `earlier` comes somewhere before each of `names`.
    static route_rule preceded_by(std::vector<std::string> names, std::vector<std::string> earlier) {
        return {route_rule_type::preceded_by, std::move(names), std::move(earlier)};
    }

    /// A running total never passes `most`. Each room adds its kind's amount, the total stops at 0, and each
    /// of `resets` returns it to 0.
    static route_rule meter(std::vector<kind_amount> added, std::vector<std::string> resets, int most) {
        return {route_rule_type::meter, {}, std::move(resets), std::move(added), at_least(0), most};
    }

    /// The same rule, as if each route began at layer `first` and ended at layer `last`.
    [[nodiscard]] route_rule in_layers(int first, int last) const {
        route_rule narrowed = *this;
        narrowed.first_layer = first;
        narrowed.last_layer = last;
        return narrowed;
    }

    /// The same rule for at least one route, in place of all.
    [[nodiscard]] route_rule on_some_route() const {
        route_rule loosened = *this;
        loosened.some_route = true;
        return loosened;
    }
};

} // namespace seedmason
