#include "../polyomino/brute_force.hpp"
#include "fuzz.hpp"

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

namespace {

namespace sm = seedmason;

void require_none(const std::string& fault) {
    fuzz::require(fault.empty(), fault);
}

void plan(fuzz::input& data, const sm::inventory& bag, const sm::polyomino& shape, sm::motion allowed) {
    const naive::bag_model model{bag};
    const sm::search_options how{std::min(fuzz::number(data, 0, 60'000), 60'000), allowed};
    const auto tag = data.ConsumeIntegralInRange<std::uint32_t>(0, 3);
    const sm::sort_options order{static_cast<sm::corner>(data.ConsumeIntegralInRange(0, 3)), {tag}};
    if (const auto edits = sm::plan_sort(bag, order, how)) {
        require_none(naive::fault_in_plan(model, *edits, allowed));
        sm::inventory sorted = bag;
        sorted.apply(*edits).value();
        fuzz::require(sm::plan_sort(sorted, order, how)->empty(), "a sorted bag gives no edits");
    } else {
        fuzz::require(edits.error().code != sm::errc::impossible, "a bag can always be sorted");
    }
    const auto insertion = sm::plan_insert(bag, shape, tag, how);
    if (insertion) {
        require_none(naive::fault_in_plan(model, insertion->edits, allowed, &shape));
    }
    const bool claims_proof = insertion ? insertion->optimal : insertion.error().code == sm::errc::impossible;
    if (claims_proof && bag.items().size() <= 4 && model.usable.size() <= 25) {
        const int moves = insertion ? static_cast<int>(insertion->edits.size()) - 1 : -1;
        fuzz::require(moves == naive::fewest_moves(model, shape, tag, allowed),
                      "plan_insert agrees with brute force");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    fuzz::input data{bytes, size};
    const auto number = [&](int low, int high) { return fuzz::number(data, low, high); };
    const int columns = number(1, 8);
    const auto region = sm::cell_mask::filled(columns, number(1, 8));
    sm::rng rng{number(0, 255)};
    const auto shape = sm::random_polyomino(number(1, 8), rng);
    if (!region || !shape) {
        return 0;
    }
    const auto allowed = static_cast<sm::motion>(data.ConsumeIntegralInRange(0, 2));
    sm::inventory bag = *sm::inventory::create(*region);
    std::vector<sm::zone> zones = naive::some_zones(bag.columns(), bag.rows(), number);
    if (!zones.empty() && data.ConsumeBool()) {
        zones[0].position = {number(-1, 8), number(-1, 8)};
    }
    const auto zoned = bag.set_zones(zones);
    fuzz::require(zoned || zoned.error().option == "zones[0].position",
                  "only a zone outside the bag is refused");
    const sm::fill_options fill{number(0, 12), allowed};
    fuzz::require(sm::fill_randomly(bag, sm::tetrominoes(), rng, fill).has_value() == (fill.max_items >= 0),
                  "only a negative max_items is refused");

    naive::bag_model model{bag};
    for (int round = 0; round < 20 && data.ConsumeBool(); ++round) {
        const auto edits = naive::some_edits(bag, number);
        fuzz::require(bag.apply(edits).has_value() == model.apply(edits),
                      "edits are judged as the model does");
    }
    require_none(model.difference_from(bag));

    const sm::item_id id{static_cast<std::uint32_t>(number(0, 8))};
    const sm::point cell{number(-2, 9), number(-2, 9)};
    static_cast<void>(bag.set_locked(id, data.ConsumeBool()));
    static_cast<void>(bag.turn_about(id, cell, number(-4, 4)));
    static_cast<void>(sm::hard_drop(bag, id));
    const auto rest = sm::drop_pose(bag, *shape, {cell});
    fuzz::require(!rest || bag.can_place(*shape, *rest), "a dropped shape fits where it lands");
    plan(data, bag, *shape, allowed);

    sm::clear_full_rows(bag).value();
    require_none(naive::bag_model{bag}.difference_from(bag));
    fuzz::require(sm::to_svg(bag).rfind("</svg>") != std::string::npos, "the bag can be drawn");
    return 0;
}
