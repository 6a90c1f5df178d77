#pragma once

#include "../../core/audit.hpp"
#include "check_options.hpp"
#include "kinds.hpp"
#include "plan.hpp"
#include "rules.hpp"
#include "shape.hpp"

#include <initializer_list>

namespace seedmason::detail {

/// Validates `options`, and resolves them into `plan`, which starts empty.
inline result<void> make_room_map_plan(const room_map_options& options, room_map_plan& plan) {
    audit checks;
    audit_room_map_options(checks, options);
    for (const auto step : {plan_room_counts, plan_room_geometry, plan_route_rules, plan_kind_layers,
                            plan_allowed_kinds, plan_room_widths, plan_room_shares, plan_room_dealing}) {
        if (checks.passed()) {
            step(checks, options, plan);
        }
    }
    return checks.verdict();
}

} // namespace seedmason::detail
