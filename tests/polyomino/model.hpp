#pragma once

// An inventory as a list of items that is judged afresh after every change.

#include "geometry.hpp"

#include <seedmason/polyomino/inventory_set.hpp>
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
    std::vector<sm::zone> zones;

    explicit bag_model(const sm::inventory& bag)
        : columns{bag.columns()}, rows{bag.rows()}, usable{cells_of(bag.usable_cells())},
          last_id{bag.snapshot().last_id}, zones{bag.zones()} {
        for (const sm::inventory_item& item : bag.items()) {
            items[item.id.value] = item;
        }
    }

    bool in_frame(sm::point at) const { return at.x >= 0 && at.y >= 0 && at.x < columns && at.y < rows; }

    /// The usable cells that take `tag`.
    cell_set open_to(std::uint32_t tag) const {
        cell_set open = usable;
        for (const sm::zone& area : zones) {
            for (const auto& [x, y] : cells_of(area.cells)) {
                if (std::count(area.tags.begin(), area.tags.end(), tag) == 0) {
                    open.erase({x + area.position.x, y + area.position.y});
                }
            }
        }
        return open;
    }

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
            if (!zones.empty() && !holds(open_to(item.tag), covered_by(id))) {
                return false;
            }
            for (const cell& at : covered_by(id)) {
                if (free.erase(at) == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Makes one edit, legal or not. It may name only an item of `before`. False when it makes no sense.
    bool make(const sm::edit& step, const bag_model& before) {
        const sm::point at = step.pose.position;
        const bool names_item = before.items.count(step.id.value) != 0 && items.count(step.id.value) != 0;
        if (step.kind == sm::edit_kind::place && last_id != UINT32_MAX) {
            ++last_id;
            items[last_id] = {sm::item_id{last_id}, step.shape, step.pose, step.tag};
        } else if ((step.kind == sm::edit_kind::move || step.kind == sm::edit_kind::transfer) && names_item) {
            items[step.id.value].pose = step.pose;
        } else if (step.kind == sm::edit_kind::remove && names_item) {
            items.erase(step.id.value);
        } else if (step.kind == sm::edit_kind::make_usable && in_frame(at)) {
            usable.insert({at.x, at.y});
        } else if (step.kind == sm::edit_kind::make_unusable && in_frame(at)) {
            usable.erase({at.x, at.y});
        } else {
            return false;
        }
        return true;
    }

    /// Makes the edits on a copy, and keeps the copy if it is legal.
    bool apply(const std::vector<sm::edit>& edits) {
        bag_model next = *this;
        for (const sm::edit& step : edits) {
            if (!next.make(step, *this)) {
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
        if (cells_of(bag.usable_cells()) != usable || cells_of(bag.free_cells()) != free_cells() ||
            bag.zones() != zones) {
            return "the usable cells, free cells or zones differ";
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

/// Several containers, which count ids together.
struct set_model {
    std::map<std::string, bag_model> bags;
    std::uint32_t last_id = 0;

    explicit set_model(const sm::inventory_set& set) : last_id{set.snapshot().last_id} {
        for (const std::string& name : set.names()) {
            bags.emplace(name, bag_model{set[name]});
        }
    }

    bool apply(const std::vector<sm::container_edits>& changes) {
        set_model next = *this;
        for (const auto& [name, edits] : changes) {
            if (bags.count(name) == 0) {
                return false;
            }
            bag_model& target = next.bags.at(name);
            for (const sm::edit& step : edits) {
                // A transfer first fetches its item from wherever earlier edits have left it.
                const bag_model* before = &bags.at(name);
                for (auto& [other, bag] : next.bags) {
                    before = bags.at(other).items.count(step.id.value) != 0 ? &bags.at(other) : before;
                    if (step.kind == sm::edit_kind::transfer) {
                        target.items.insert(bag.items.extract(step.id.value));
                    }
                }
                target.last_id = next.last_id;
                if (!target.make(step, *before)) {
                    return false;
                }
                next.last_id = target.last_id;
            }
        }
        const bool legal = std::all_of(next.bags.begin(), next.bags.end(),
                                       [](const auto& entry) { return entry.second.is_legal(); });
        *this = legal ? next : *this;
        return legal;
    }

    /// The first way in which `set` differs from this model, or an id that it repeats, or nothing.
    std::string difference_from(const sm::inventory_set& set) const {
        std::set<std::uint32_t> ids;
        for (const auto& [name, bag] : bags) {
            if (std::string difference = bag.difference_from(set[name]); !difference.empty()) {
                return difference;
            }
            for (const auto& [id, item] : bag.items) {
                if (!ids.insert(id).second || set.container_of({id}) != name) {
                    return "an item is in the wrong container, or in two";
                }
            }
        }
        return set.snapshot().last_id == last_id && set.names().size() == bags.size() ? ""
                                                                                      : "the last id differs";
    }
};

/// Up to three rectangles, which may overlap, and take one or two of the tags 0 to 2. `number` is as below.
template <class Number>
std::vector<sm::zone> some_zones(int columns, int rows, Number number) {
    const auto within = [&](int low, int high) { return std::clamp(number(low, high), low, high); };
    std::vector<sm::zone> zones(static_cast<std::size_t>(within(0, 3)));
    for (sm::zone& area : zones) {
        const sm::point size{within(1, columns), within(1, (rows + 1) / 2)};
        area = {*sm::cell_mask::filled(size.x, size.y),
                {static_cast<std::uint32_t>(within(0, 2)), static_cast<std::uint32_t>(within(0, 2))},
                {within(0, columns - size.x), within(0, rows - size.y)}};
    }
    return zones;
}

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
                            static_cast<std::uint32_t>(rng.seed() % 3));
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

/// `some_edits` for one or two containers. Half the lists also call for an item from any container.
template <class Number>
std::vector<sm::container_edits> some_set_edits(const sm::inventory_set& set, Number number) {
    const auto any_of = [&](const auto& list) {
        const int last = static_cast<int>(list.size()) - 1;
        return list[static_cast<std::size_t>(std::clamp(number(0, last), 0, last))];
    };
    std::vector<sm::container_edits> changes(number(0, 3) == 0 ? 2 : 1);
    for (sm::container_edits& change : changes) {
        change.container = any_of(set.names());
        const sm::inventory& target = set[change.container];
        const sm::inventory& source = set[any_of(set.names())];
        const bool transfers = !source.items().empty() && number(0, 1) == 0;
        if (!transfers || number(0, 3) == 0) {
            change.edits = some_edits(number(0, 7) == 0 ? source : target, number);
        }
        if (transfers) {
            const sm::pose at{{number(0, target.columns() - 1), number(0, target.rows() - 1)}, number(0, 3)};
            change.edits.insert(number(0, 1) == 0 ? change.edits.begin() : change.edits.end(),
                                sm::edit::transfer(any_of(source.items()).id, at));
        }
    }
    return changes;
}

} // namespace naive
