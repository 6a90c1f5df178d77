#pragma once

#include "moves.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace seedmason::detail {

inline result<void> validate_packing(const cell_mask& region, const std::vector<pack_item>& items,
                                     const search_options& how) {
    if (auto search = validate_search(region, "items", items.size(), how); !search) {
        return search;
    }
    audit input;
    input.each("items", "item", items, max_region_items, [&](const pack_item& item, std::size_t /*index*/) {
        input.number("value", item.value, at_least(0));
        const cell_mask& allowed = item.allowed_cells ? *item.allowed_cells : region;
        input.require(allowed.columns() == region.columns() && allowed.rows() == region.rows(),
                      errc::invalid_argument, "allowed_cells", "allowed_cells is ", allowed.columns(), " x ",
                      allowed.rows(), "; make it ", region.columns(), " x ", region.rows(),
                      ", as the region is");
    });
    return input.verdict();
}

/// The input of one packing call, with its items grouped into kinds. An `item` is a place in
/// `list().members`.
class pack_job {
public:
    pack_job(const cell_mask& region, const std::vector<pack_item>& items, item_zones zones,
             const search_options& how)
        : region_{region}, items_{items}, zones_{normalized(std::move(zones), region)}, cells_{
                                                                                            region.count()} {
        list_.reset(items.size());
        for (std::size_t index = 0; index < items.size(); ++index) {
            const pack_item& item = items[index];
            list_.add(item.shape, item.may_turn ? how.motion : motion::translate,
                      zones_.of_item.empty() ? no_zone : zones_.of_item[index],
                      {static_cast<int>(index), 1, item.value});
            area_ += item.shape.size();
        }
        list_.group();
        int cells_in_kinds = 0;
        for (const piece_kind& kind : list_.kinds) {
            cells_in_kinds += kind.area();
        }
        while (cells_in_kinds > most_small_kind_cells) {
            cells_in_kinds -= list_.kinds[to_size(first_small_kind_++)].area();
        }
        if (how.budget != nullptr) {
            // Reading the input is outside `max_steps`, but a loop of calls must pay for it.
            how.budget->spend(50 + 20 * std::int64_t{size_of(items)} + area_ + cells_ / 64);
        }
    }

    const cell_mask& region() const { return region_; }
    const std::vector<pack_item>& items() const { return items_; }
    const std::vector<cell_mask>& zones() const { return zones_.masks; }
    const kind_list& list() const { return list_; }
    int cells() const { return cells_; }
    std::int64_t area() const { return area_; }

    const kind_member& member(int item) const { return list_.members[to_size(item)]; }
    const piece_kind& kind_of(int item) const { return list_.kinds[to_size(member(item).kind)]; }
    const polyomino& shape_of(int item) const { return items_[to_size(member(item).index)].shape; }
    int area_of(int item) const { return kind_of(item).area(); }
    int item_count() const { return size_of(items_); }

    /// Whether the greedy fill looks at every hole for `item`, and charges nothing for it.
    bool tries_every_hole(int item) const { return member(item).kind >= first_small_kind_; }

    packing empty_packing() const { return {std::vector<std::optional<pose>>(items_.size()), 0, false}; }

    /// The task of placing `copies` of each kind. It leaves out those that fit any hole, to be put in last.
    cover_task task_for(std::vector<int> copies) const {
        cover_task task{std::move(copies)};
        for (std::size_t kind = 0; kind < list_.kinds.size(); ++kind) {
            task.counts[kind] = list_.kinds[kind].fits_any_hole() ? 0 : task.counts[kind];
            task.area += task.counts[kind] * list_.kinds[kind].area();
        }
        task.counts.push_back(cells_ - task.area);
        return task;
    }

    bool overfills_a_zone(const cover_task& task) const {
        std::vector<int> spare = zones_.cells;
        for (std::size_t at = 0; at < list_.kinds.size() && list_.kinds[at].zone != no_zone; ++at) {
            spare[to_size(list_.kinds[at].zone)] -= task.counts[at] * list_.kinds[at].area();
        }
        return std::any_of(spare.begin(), spare.end(), [](int cells) { return cells < 0; });
    }

private:
    /// The last kinds, which are the smallest, try every hole while they have so few cells between them.
    static constexpr int most_small_kind_cells = 2048;

    const cell_mask& region_;
    const std::vector<pack_item>& items_;
    item_zones zones_;
    int cells_;
    std::int64_t area_ = 0;
    kind_list list_;
    int first_small_kind_ = 0;
};

} // namespace seedmason::detail
