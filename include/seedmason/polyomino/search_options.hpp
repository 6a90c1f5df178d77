#pragma once

#include "../core/audit.hpp"
#include "grid/limits.hpp"

#include <cstdint>
#include <optional>

namespace seedmason {

/// The steps that a packing takes at most, unless told otherwise: about one 60 Hz frame.
inline constexpr std::int64_t default_packing_steps = 1'500'000;

/// The steps that a tiling takes at most, unless told otherwise: about half a second.
inline constexpr std::int64_t default_tiling_steps = 50'000'000;

/// Steps that several searches share. A step is about the work of trying one piece in one place.
class step_budget {
public:
    /// A negative number counts as 0.
    explicit step_budget(std::int64_t steps) : left_{detail::greater<std::int64_t>(steps, 0)} {}

    std::int64_t left() const { return left_; }
    std::int64_t used() const { return used_; }

    /// Takes `steps`, or all that are left when that is fewer, and says whether there were enough.
    bool spend(std::int64_t steps) {
        const std::int64_t taken = detail::lesser(detail::greater<std::int64_t>(steps, 0), left_);
        left_ -= taken;
        used_ += taken;
        return taken >= steps;
    }

private:
    std::int64_t left_;
    std::int64_t used_ = 0;
};

/// How a packing or a tiling may search.
struct search_options {
    /// The most steps for one call. Unset, it is `default_packing_steps` or `default_tiling_steps`.
    std::optional<std::int64_t> max_steps = std::nullopt;

    /// What may be done to a shape to make it fit.
    seedmason::motion motion = seedmason::motion::rotate;

    /// When set, the call also stays within this budget and pays its steps to it, even when it fails.
    step_budget* budget = nullptr;
};

namespace detail {

/// At most `limit` steps of a larger budget, if there is one, which pays for them when the share ends.
class step_share : public step_budget {
public:
    step_share(step_budget* whole, std::int64_t limit)
        : step_budget{whole != nullptr ? lesser(limit, whole->left()) : limit}, whole_{whole} {}
    step_share(const step_share&) = delete;
    step_share& operator=(const step_share&) = delete;

    ~step_share() {
        if (whole_ != nullptr) {
            whole_->spend(used());
        }
    }

private:
    step_budget* whole_;
};

/// The steps of one public call.
class call_steps : public step_share {
public:
    call_steps(const search_options& how, std::int64_t usual)
        : step_share{how.budget, how.max_steps.value_or(usual)}, max_steps_{how.max_steps.value_or(usual)} {}

    /// Blames whichever of the two limits was the lower.
    error ran_out() const {
        return left() + used() < max_steps_
                   ? refuse(errc::out_of_steps, "budget", "the shared budget had ", left() + used(),
                            " steps left, and they ran out before the search could tell; give it more")
                   : refuse(errc::out_of_steps, "max_steps", "max_steps is ", max_steps_,
                            ", which is too few for the search to tell; raise it");
    }

private:
    std::int64_t max_steps_;
};

/// What every search asks of its input. `list` is the name of its list of `count` shapes.
inline result<void> validate_search(const cell_mask& region, const char* list, std::size_t count,
                                    const search_options& how) {
    audit input;
    input.list_size(list, count, max_region_items);
    input.require(how.max_steps.value_or(0) >= 0, errc::invalid_argument, "max_steps", "max_steps is ",
                  how.max_steps.value_or(0), "; use 0 or more, or leave it unset");
    audit_motion(input, how.motion);
    return input.passed() ? validate_region_size(region) : input.verdict();
}

} // namespace detail
} // namespace seedmason
