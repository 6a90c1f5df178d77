#pragma once

#include "inventory.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedmason {
namespace detail {

inline error unknown_container(std::string_view name) {
    return fail(errc::not_found, "no container is called \"", name, "\"; add it first");
}

} // namespace detail

/// Edits for one container of an `inventory_set`.
struct container_edits {
    std::string container;
    std::vector<edit> edits;
};

/// The containers of a game, by name: a bag, a stash, a shop. No id is ever given twice among them, so one
/// container never mistakes another's item for its own, and an item keeps its id wherever it goes.
///
/// A reference to a container is valid until it is erased, or the set is assigned one that lacks its name.
///
/// Call it `inventory_set`. It is a template so that only the files that use one compile its maps.
template <class Inventory>
class basic_inventory_set {
public:
    using lends_views = void;

    static constexpr int max_containers = 10000;

    basic_inventory_set() = default;
    basic_inventory_set(const basic_inventory_set& other) : containers_{other.containers_}, ids_{other.ids_} {
        share_ids();
    }
    basic_inventory_set(basic_inventory_set&& other) noexcept
        : containers_{std::move(other.containers_)}, ids_{std::move(other.ids_)} {
        other.containers_.clear();
        share_ids();
    }

    /// Refills the containers that both sets name in place, so references outlive an undo or a load.
    basic_inventory_set& operator=(basic_inventory_set other) noexcept {
        for (auto own = containers_.begin(); own != containers_.end();) {
            if (other.contains(own->first)) {
                own->second.contents_ = std::move(other[own->first].contents_);
                ++own;
            } else {
                own = containers_.erase(own);
            }
        }
        containers_.merge(other.containers_);
        ids_ = std::move(other.ids_);
        share_ids();
        return *this;
    }

    /// Adds an empty container. Fails as `inventory::create` and `adopt` do.
    result<void> add(std::string_view name, const cell_mask& region, const std::vector<zone>& zones = {}) {
        auto empty = inventory::create(region, zones);
        return empty ? insert(name, std::move(*empty)) : empty.error();
    }

    /// Adds a copy of an inventory from outside the set, such as one from a save of its own. Each item with
    /// an id that the set has given before gets a new one, so that a stale id still finds nothing. It returns
    /// the new ids, by the old.
    ///
    /// Fails with `errc::invalid_argument` for a name that is empty or in use, with `errc::too_large` past
    /// 10,000 containers, and with `errc::overflow` when the ids run out.
    result<std::map<item_id, item_id>> adopt(std::string_view name, const inventory& source) {
        Inventory adopted;
        adopted.contents_ = detail::inventory_contents{source.usable_cells()};
        adopted.contents_.zones = source.zones();
        std::uint32_t last_id = detail::greater(ids_.last, source.ids_.last());
        std::map<item_id, item_id> new_ids;
        for (inventory_item item : source.items()) {
            if (item.id.value <= ids_.last) {
                if (last_id == UINT32_MAX) {
                    return detail::out_of_ids();
                }
                item.id = new_ids[item.id] = {++last_id};
            }
            adopted.contents_.add(item);
        }
        if (auto added = insert(name, std::move(adopted)); !added) {
            return added.error();
        }
        ids_.last = last_id;
        return new_ids;
    }

    /// Removes a container and its items. Fails with `errc::not_found`.
    result<void> erase(std::string_view name) {
        const auto found = containers_.find(name);
        if (found == containers_.end()) {
            return detail::unknown_container(name);
        }
        ids_.containers.erase(
            std::find(ids_.containers.begin(), ids_.containers.end(), &found->second.contents_));
        containers_.erase(found);
        return {};
    }

    bool contains(std::string_view name) const { return containers_.find(name) != containers_.end(); }

    /// In rising order.
    std::vector<std::string> names() const {
        std::vector<std::string> all;
        all.reserve(containers_.size());
        for (const auto& entry : containers_) {
            all.push_back(entry.first);
        }
        return all;
    }

    /// A container, to query and edit as any inventory. Asserts that it exists. Assigning to it asserts too.
    /// Moving from it copies it, and a copy is outside the set.
    inventory& operator[](std::string_view name) & { return existing(containers_, name); }
    const inventory& operator[](std::string_view name) const& { return existing(containers_, name); }
    void operator[](std::string_view) const&& = delete;

    /// The name of the container that has an item.
    std::optional<std::string> container_of(item_id id) const {
        for (const auto& [name, container] : containers_) {
            if (container.contains(id)) {
                return name;
            }
        }
        return std::nullopt;
    }

    /// Moves an item from wherever it is to pose `at` of container `to`, with its id, tag and lock. Fails as
    /// `apply` does, and the item then stays where it was.
    result<void> transfer(item_id id, std::string_view to, pose at) {
        const auto done = apply({{std::string{to}, {edit::transfer(id, at)}}});
        return done ? result<void>{} : done.error();
    }

    /// Makes all the edits of all the containers or none, as for a trade. It judges them, and fails, as
    /// `inventory::apply` does; an unknown container is `errc::not_found`. After a transfer, only the new
    /// container can move or remove the item.
    result<std::vector<item_id>> apply(const std::vector<container_edits>& changes) {
        const std::uint32_t before = ids_.last;
        detail::transaction whole;
        whole.begin(before);
        for (const auto& [name, edits] : changes) {
            if (!contains(name)) {
                return detail::unknown_container(name);
            }
            detail::inventory_contents& target = (*this)[name].contents_;
            for (const edit& step : edits) {
                if (auto added = whole.add(step, source_of(step.id, target), target); !added) {
                    return added.error();
                }
            }
        }
        if (auto done = whole.commit(ids_.last); !done) {
            return done.error();
        }
        return detail::ids_given(before, ids_.last);
    }

    inventory_set_snapshot snapshot() const {
        inventory_set_snapshot saved;
        saved.last_id = ids_.last;
        saved.names = names();
        for (const auto& entry : containers_) {
            for_each_field(entry.second.snapshot(), [&](const char*, const auto& field) {
                detail::write_words(saved.containers, field);
            });
        }
        return detail::sealed(std::move(saved));
    }

    /// A set that goes on exactly as the saved one would. Fails as `inventory::restore` does.
    static result<basic_inventory_set> restore(const inventory_set_snapshot& saved) {
        if (auto seal = detail::check_seal(saved, "inventory set"); !seal) {
            return seal.error();
        }
        basic_inventory_set set;
        std::vector<std::uint32_t> ids;
        std::size_t next = 0;
        for (const std::string& name : saved.names) {
            inventory_snapshot part;
            for_each_field(
                part, [&](const char*, auto& field) { detail::read_words(saved.containers, next, field); });
            auto container = inventory::restore(part);
            if (!container) {
                return container.error();
            }
            if (part.last_id != saved.last_id || !set.insert(name, std::move(*container))) {
                return detail::damaged_inventory("container \"", name, "\" has an impossible name or id");
            }
            ids.insert(ids.end(), part.ids.begin(), part.ids.end());
        }
        std::sort(ids.begin(), ids.end());
        if (const auto repeat = std::adjacent_find(ids.begin(), ids.end()); repeat != ids.end()) {
            return detail::damaged_inventory("two containers have item ", *repeat);
        }
        if (next != saved.containers.size()) {
            return detail::damaged_inventory("its containers do not match their names");
        }
        set.ids_.last = saved.last_id;
        return set;
    }

    friend bool operator==(const basic_inventory_set& a, const basic_inventory_set& b) {
        return a.ids_.last == b.ids_.last && a.containers_ == b.containers_;
    }
    friend bool operator!=(const basic_inventory_set& a, const basic_inventory_set& b) { return !(a == b); }

private:
    template <class Containers>
    static auto& existing(Containers& containers, std::string_view name) {
        const auto found = containers.find(name);
        if (found == containers.end()) {
            const error unknown = detail::unknown_container(name);
            SEEDMASON_ASSERT(false, unknown.message.c_str());
        }
        return found->second;
    }

    /// The container that has an item, or else `target`, which is the likeliest.
    detail::inventory_contents& source_of(item_id id, detail::inventory_contents& target) const {
        detail::inventory_contents* holder = id && !target.items.contains(id) ? ids_.holder_of(id) : nullptr;
        return holder != nullptr ? *holder : target;
    }

    /// No id of `container` may be in use here.
    result<void> insert(std::string_view name, inventory&& container) {
        if (name.empty() || contains(name)) {
            return detail::refuse(errc::invalid_argument, "name", "the container's name \"", name, "\" is ",
                                  name.empty() ? "empty" : "in use", "; give each a name of its own");
        }
        if (detail::size_of(containers_) == max_containers) {
            return detail::fail(errc::too_large, "there are ", max_containers,
                                " containers, which is the limit; erase one first");
        }
        share_ids_with(containers_.emplace(name, std::move(container)).first->second);
        return {};
    }

    void share_ids_with(inventory& container) {
        container.ids_.share(ids_);
        ids_.containers.push_back(&container.contents_);
    }

    void share_ids() {
        ids_.containers.clear();
        for (auto& entry : containers_) {
            share_ids_with(entry.second);
        }
    }

    std::map<std::string, Inventory, std::less<>> containers_;
    detail::shared_ids ids_;
};

using inventory_set = basic_inventory_set<inventory>;

} // namespace seedmason
