#pragma once

// An inventory as a list of items that is judged afresh after every change.

#include "geometry.hpp"

#include <seedmason/polyomino/inventory.hpp>
#include <seedmason/polyomino/random_shape.hpp>
#include <seedmason/rng.hpp>

#include <map>
#include <string>

namespace naive {

struct bag_model {
    int columns = 0;
    int rows = 0;
    cell_set usable;
    std::map<std::uint32_t, sm::inventory_item> items;
    std::uint32_t last_id = 0;

    explicit bag_model(const sm::inventory& bag)
        : columns{bag.columns()}, rows{bag.rows()}, usable{cells_of(bag.usable_cells())},
          last_id{bag.snapshot().last_id} {
        for (const sm::inventory_item& item : bag.items()) {
            items[item.id.value] = item;
        }
    }

    bool in_frame(sm::point at) const { return at.x >= 0 && at.y >= 0 && at.x < columns && at.y < rows; }

    cell_set covered_by(std::uint32_t id) const { return cells_of(items.at(id).shape, items.at(id).pose); }

    std::map<cell, std::uint32_t> owners() const {
        std::map<cell, std::uint32_t> owners;
        for (const auto& [id, item] : items) {
            for (const cell& at : covered_by(id)) {
                owners[at] = id;
            }
        }
        return owners;
    }

    cell_set free_cells() const {
        cell_set free = usable;
        for (const auto& [at, id] : owners()) {
            free.erase(at);
        }
        return free;
    }

    bool is_legal() const {
        cell_set free = usable;
        for (const auto& [id, item] : items) {
            for (const cell& at : covered_by(id)) {
                if (free.erase(at) == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Makes the edits on a copy, and keeps the copy if it is legal.
    bool apply(const std::vector<sm::edit>& edits) {
        bag_model next = *this;
        for (const sm::edit& step : edits) {
            const sm::point at = step.pose.position;
            const bool names_item = step.id.value <= last_id && next.items.count(step.id.value) != 0;
            if (step.kind == sm::edit_kind::place && next.last_id != UINT32_MAX) {
                ++next.last_id;
                next.items[next.last_id] = {sm::item_id{next.last_id}, step.shape, step.pose, step.tag};
            } else if (step.kind == sm::edit_kind::move && names_item) {
                next.items[step.id.value].pose = step.pose;
            } else if (step.kind == sm::edit_kind::remove && names_item) {
                next.items.erase(step.id.value);
            } else if (step.kind == sm::edit_kind::make_usable && in_frame(at)) {
                next.usable.insert({at.x, at.y});
            } else if (step.kind == sm::edit_kind::make_unusable && in_frame(at)) {
                next.usable.erase({at.x, at.y});
            } else {
                return false;
            }
        }
        const bool legal = next.is_legal();
        *this = legal ? next : *this;
        return legal;
    }

    /// The first way in which `bag` differs from this model, or nothing.
    std::string difference_from(const sm::inventory& bag) const {
        if (!is_legal() || bag.items().size() != items.size()) {
            return "the items are illegal, or of another number";
        }
        for (const auto& [id, item] : items) {
            if (!bag.contains({id}) || bag.item({id}) != item) {
                return "item " + std::to_string(id) + " differs";
            }
        }
        if (cells_of(bag.usable_cells()) != usable || cells_of(bag.free_cells()) != free_cells()) {
            return "the usable or free cells differ";
        }
        auto owner_of = owners();
        for (int x = -1; x <= columns; ++x) {
            for (int y = -1; y <= rows; ++y) {
                if (bag.item_at({x, y}).value != owner_of[{x, y}]) {
                    return "item_at differs";
                }
            }
        }
        return {};
    }
};

/// One to four edits, many of them illegal. `number(low, high)` makes each choice, and may give anything.
template <class Number>
std::vector<sm::edit> some_edits(const sm::inventory& bag, Number number) {
    const auto under = [&](std::size_t bound) {
        return static_cast<unsigned>(number(0, static_cast<int>(bound) - 1)) % bound;
    };
    std::vector<sm::edit> edits(1 + under(2) * under(4));
    for (sm::edit& step : edits) {
        const sm::pose at{{number(-1, bag.columns()), number(-1, bag.rows())}, number(-4, 7), under(2) == 1};
        const bool is_real = !bag.items().empty() && under(16) != 0;
        const sm::item_id id = is_real ? bag.items()[under(bag.items().size())].id
                                       : sm::item_id{static_cast<std::uint32_t>(number(0, 40))};
        const sm::rng rng{number(0, 1000)};
        const sm::edit place =
            sm::edit::place(*sm::random_polyomino(1 + static_cast<int>(under(6)), sm::rng{rng}), at,
                            static_cast<std::uint32_t>(rng.seed()));
        const std::vector<sm::edit> choices{place,
                                            place,
                                            place,
                                            place,
                                            place,
                                            sm::edit::move(id, at),
                                            sm::edit::move(id, at),
                                            sm::edit::remove(id),
                                            sm::edit::make_usable(at.position),
                                            sm::edit::make_unusable(at.position)};
        step = choices[under(choices.size())];
    }
    return edits;
}

} // namespace naive
