#pragma once

#include "../occupancy.hpp"
#include "options.hpp"

#include <cstddef>

namespace seedmason::detail {

/// What every search asks of its input. `list` is the name of its list of `count` shapes.
inline result<void> validate_search(const cell_mask& region, const char* list, std::size_t count,
                                    const search_options& how) {
    if (count > to_size(max_region_items)) {
        return fail(errc::too_large, "there are ", count, ' ', list, "; the limit is ", max_region_items);
    }
    if (how.max_steps.value_or(0) < 0) {
        return fail(errc::invalid_argument, "max_steps is ", *how.max_steps,
                    "; make it 0 or more, or leave it unset");
    }
    if (how.motion != motion::translate && how.motion != motion::rotate &&
        how.motion != motion::rotate_and_mirror) {
        return fail(errc::invalid_argument, "motion is ", static_cast<int>(how.motion),
                    "; use motion::translate, motion::rotate or motion::rotate_and_mirror");
    }
    return validate_region_size(region);
}

/// The steps of one public call.
class call_steps : public step_share {
public:
    call_steps(const search_options& how, std::int64_t usual)
        : step_share{how.budget, how.max_steps.value_or(usual)},
          max_steps_{how.max_steps.value_or(usual)}, granted_{left()} {}

    /// Names whichever of the two limits was the lower.
    error ran_out() const {
        return granted_ < max_steps_
                   ? fail(errc::out_of_steps, "the shared budget had ", granted_,
                          " steps left, and they ran out before the search could tell; give it more")
                   : fail(errc::out_of_steps, "max_steps is ", max_steps_,
                          ", and they ran out before the search could tell; raise it");
    }

private:
    std::int64_t max_steps_;
    std::int64_t granted_;
};

} // namespace seedmason::detail
