#pragma once

#include "kinds.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail::placement {

/// The rule that an attempt could not meet: an option of `kind`, or of the board when that is `no_kind`.
struct unmet_rule {
    int kind = no_kind;
    std::string_view option{};

    friend bool operator==(const unmet_rule& a, const unmet_rule& b) {
        return a.kind == b.kind && a.option == b.option;
    }
};

inline std::string way_out_of(const board_options& options, const unmet_rule& rule) {
    if (rule.option == "opened_by" || rule.option == "guards_exit") {
        return "a door needs a cell that is the only way through, so use a floor with more corridors and "
               "fewer loops";
    }
    if (rule.kind != no_kind) {
        const std::vector<kind_distance>& close_to = kind_of(options, rule.kind).close_to;
        const std::string hint = close_to.empty() ? ""
                                                  : concat("it must be close to \"", close_to.front().kind,
                                                           "\", so add more of those, ");
        return hint + ways_to_fit(options, rule.kind);
    }
    if (rule.option == "exit.steps") {
        return "ask for fewer steps, or the farthest exit";
    }
    if (rule.option == "exit") {
        return "leave the far cells free, or put the exit at least so many steps away";
    }
    return rule.option == "cave" ? "make it larger"
                                 : "choose a cell that is more often floor, or leave it to chance";
}

/// The error for attempts that failed, which names the rule that failed most. `when` says with what counts.
SEEDMASON_COLD inline error blame(const board_options& options, const std::vector<unmet_rule>& unmet,
                                  std::string_view when) {
    unmet_rule worst;
    std::ptrdiff_t failures = 0;
    for (auto rule = unmet.begin(); unmet.end() - rule > failures; ++rule) {
        if (const auto count = std::count(rule, unmet.end(), *rule); count > failures) {
            worst = *rule;
            failures = count;
        }
    }
    const std::string what = worst.option == "count"
                                 ? "too few free cells were in reach"
                                 : concat("the rule \"", worst.option, "\" could not be met");
    const std::string text =
        concat(what, " in ", failures, " attempts", when, "; ", way_out_of(options, worst));
    return worst.kind == no_kind ? refuse(errc::out_of_steps, worst.option, text)
                                 : refuse_kind(errc::out_of_steps, options, worst.kind, worst.option, text);
}

} // namespace seedmason::detail::placement
