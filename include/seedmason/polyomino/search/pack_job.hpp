#pragma once

#include "../../core/audit.hpp"
#include "first_fit.hpp"
#include "items.hpp"
#include "pack_search.hpp"
#include "validate.hpp"

#include <cstdint>
#include <vector>

namespace seedmason::detail {

inline result<void> validate_packing(const cell_mask& region, const std::vector<pack_item>& items,
                                     const search_options& how) {
    if (auto input = validate_search(region, "items", items.size(), how); !input) {
        return input;
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].value < 0) {
            return fail(errc::invalid_argument, "items[", index, "].value is ", items[index].value,
                        "; make it 0 or more, or leave the item out");
        }
        if (const auto& cells = items[index].allowed_cells;
            cells && (cells->columns() != region.columns() || cells->rows() != region.rows())) {
            return refuse(errc::invalid_argument, entry_path("items", index, "allowed_cells"),
                          entry_label("item", index), ": allowed_cells is ", cells->columns(), " x ",
                          cells->rows(), "; make it ", region.columns(), " x ", region.rows(),
                          ", as the region is");
        }
    }
    return {};
}

/// The items of one packing call, sorted into kinds, and the parts that both such calls are made of.
///
/// An `item` is a place in `list().members`, where the largest come first. Single cells fit any hole, so the
/// search leaves them out, and they are put in last.
class pack_job {
public:
    pack_job(const cell_mask& region, const std::vector<pack_item>& items, item_zones zones,
             const search_options& how)
        : region_{region}, items_{items}, zones_{normalized(std::move(zones), region)}, cells_{
                                                                                            region.count()} {
        kind_sorter sorter{items.size()};
        for (std::size_t index = 0; index < items.size(); ++index) {
            const pack_item& item = items[index];
            sorter.add(item.shape, item.may_turn ? how.motion : motion::translate, static_cast<int>(index), 1,
                       item.value, zones_.of_item.empty() ? no_zone : zones_.of_item[index]);
            area_ += item.shape.size();
        }
        list_ = sorter.sorted();
        if (how.budget != nullptr) {
            // The work that needs no search is outside `max_steps`, but a loop of calls must pay for it.
            how.budget->spend(50 + 20 * std::int64_t{size_of(items)} + area_ + cells_ / 64);
        }
    }

    const cell_mask& region() const { return region_; }
    const std::vector<cell_mask>& zones() const { return zones_.masks; }
    const kind_list& list() const { return list_; }
    int cells() const { return cells_; }
    std::int64_t area() const { return area_; }

    const kind_member& member(int item) const { return list_.members[to_size(item)]; }
    const piece_kind& kind_of(int item) const { return list_.kinds[to_size(member(item).kind)]; }
    int area_of(int item) const { return kind_of(item).area(); }
    int item_count() const { return size_of(items_); }

    packing empty_packing() const { return {std::vector<std::optional<pose>>(items_.size()), 0, false}; }

    int area_in(const packing& packed) const {
        int area = 0;
        for (std::size_t index = 0; index < items_.size(); ++index) {
            area += packed.poses[index] ? items_[index].shape.size() : 0;
        }
        return area;
    }

    /// The greedy fill, on the cells that `so_far` leaves free.
    first_fit filler(const packing& so_far) const {
        first_fit fill{region_, zones_.masks, list_.kinds,
                       static_cast<int>(lesser<std::int64_t>(area_, cells_))};
        for (std::size_t index = 0; index < so_far.poses.size(); ++index) {
            if (so_far.poses[index]) {
                fill.take(items_[index].shape, *so_far.poses[index]);
            }
        }
        return fill;
    }

    /// Makes sure that `item` is in `packed`, by first fit. False when it finds no room.
    bool add(int item, first_fit& fill, packing& packed) const {
        const std::size_t index = to_size(member(item).index);
        if (!packed.poses[index]) {
            packed.poses[index] = fill.place(items_[index].shape, kind_of(item).allowed, member(item).kind);
            packed.value += packed.poses[index] ? items_[index].value : 0;
        }
        return packed.poses[index].has_value();
    }

    /// Whether it is proved that `item` has no place, even in the region that `untouched` holds empty.
    bool fits_nowhere(int item, first_fit& untouched) const {
        return untouched.is_thorough() &&
               !untouched.find(kind_of(item).shape, kind_of(item).allowed, member(item).kind);
    }

    /// The task of placing `copies` of each kind, other than single cells.
    cover_task task_for(std::vector<int> copies) const {
        cover_task task{std::move(copies), 0, 0};
        for (std::size_t kind = 0; kind < list_.kinds.size(); ++kind) {
            task.counts[kind] = list_.kinds[kind].fits_any_hole() ? 0 : task.counts[kind];
            task.area += task.counts[kind] * list_.kinds[kind].area();
        }
        task.counts.push_back(cells_ - task.area);
        return task;
    }

    bool overfills_a_zone(const cover_task& task) const {
        std::vector<int> areas(zones_.masks.size());
        for (std::size_t at = 0; at < list_.kinds.size() && list_.kinds[at].zone != no_zone; ++at) {
            areas[to_size(list_.kinds[at].zone)] += task.counts[at] * list_.kinds[at].area();
        }
        for (std::size_t zone = 0; zone < areas.size(); ++zone) {
            if (areas[zone] > 0 && areas[zone] > zones_.masks[zone].count()) {
                return true;
            }
        }
        return false;
    }

    /// The solution that `search` has just found.
    packing read_packing(pack_search& search) const {
        packing packed = empty_packing();
        deal_to_members(list_, search.solution(), [&](const kind_member& item, pose at) {
            packed.poses[to_size(item.index)] = at;
            packed.value += item.value;
        });
        return packed;
    }

private:
    const cell_mask& region_;
    const std::vector<pack_item>& items_;
    item_zones zones_;
    int cells_;
    std::int64_t area_ = 0;
    kind_list list_;
};

} // namespace seedmason::detail
