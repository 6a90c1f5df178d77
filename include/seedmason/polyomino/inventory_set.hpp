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

/// Edits for one container of an `inventory_set`.
struct container_edits {
    std::string container;
    std::vector<edit> edits;
};

/// The containers of a game, by name: a bag, a stash, a shop. No id is ever given twice among them, so one
/// container never mistakes another's item for its own, and an item keeps its id wherever it goes.
///
/// A reference to a container is valid until it is erased, or the set is assigned one that lacks its name.
class inventory_set {
public:
    using lends_views = void;

    static constexpr int max_containers = 10000;

    inventory_set() = default;
    inventory_set(const inventory_set& other) : containers_{other.containers_}, last_id_{other.last_id_} {
        share_ids();
    }
    inventory_set(inventory_set&& other) noexcept
        : containers_{std::exchange(other.containers_, {})}, last_id_{other.last_id_} {
        share_ids();
    }

    /// Refills the containers that both sets name in place, so references outlive an undo or a load.
    inventory_set& operator=(inventory_set other) noexcept {
        for (auto own = containers_.begin(); own != containers_.end();) {
            if (const auto same = other.containers_.find(own->first); same != other.containers_.end()) {
                own->second.contents_ = std::move(same->second.contents_);
                ++own;
            } else {
                own = containers_.erase(own);
            }
        }
        containers_.merge(other.containers_);
        last_id_ = other.last_id_;
        share_ids();
        return *this;
    }

    /// Adds an empty container. Fails as `inventory::create` and `adopt` do.
    result<void> add(std::string_view name, const cell_mask& region, const std::vector<zone>& zones = {}) {
        const auto empty = inventory::create(region, zones);
        const auto added = empty ? adopt(name, *empty) : empty.error();
        return added ? result<void>{} : added.error();
    }

    /// Adds a copy of an inventory from outside the set, such as one from a save of its own. Each item whose
    /// id is in use here gets a new one; it returns those, by their old ids.
    ///
    /// Fails with `errc::invalid_argument` for a name that is empty or in use, with `errc::too_large` past
    /// 10,000 containers, and with `errc::overflow` when the ids run out.
    result<std::map<item_id, item_id>> adopt(std::string_view name, const inventory& source) {
        if (name.empty() || contains(name)) {
            return detail::refuse(errc::invalid_argument, "name", "the container's name \"", name, "\" is ",
                                  name.empty() ? "empty" : "in use", "; give each a name of its own");
        }
        if (detail::size_of(containers_) == max_containers) {
            return detail::fail(errc::too_large, "there are ", max_containers,
                                " containers, which is the limit; erase one first");
        }
        inventory adopted = source;
        std::uint32_t last_id = detail::greater(last_id_, source.ids_.last());
        std::map<item_id, item_id> new_ids;
        for (inventory_item& item : adopted.contents_.items) {
            if (item.id.value <= last_id_ && container_of(item.id)) {
                if (last_id == UINT32_MAX) {
                    return detail::out_of_ids();
                }
                new_ids[item.id] = {++last_id};
                adopted.contents_.change_id(item, {last_id});
            }
        }
        containers_.emplace(name, std::move(adopted)).first->second.ids_.share(&last_id_);
        last_id_ = last_id;
        return new_ids;
    }

    /// Removes a container and its items. Fails with `errc::not_found`.
    result<void> erase(std::string_view name) {
        return containers_.erase(std::string{name}) == 1 ? result<void>{} : detail::unknown_container(name);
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

    /// A container, to query and edit as any inventory. Asserts that it exists. Assigning to it asserts too,
    /// and a copy of it is outside the set.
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
    /// `inventory::apply` does; an unknown container is `errc::not_found`.
    result<std::vector<item_id>> apply(const std::vector<container_edits>& changes) {
        const std::uint32_t before = last_id_;
        detail::transaction whole;
        whole.begin(before);
        for (const auto& [name, edits] : changes) {
            if (!contains(name)) {
                return detail::unknown_container(name);
            }
            inventory& target = (*this)[name];
            for (const edit& step : edits) {
                inventory& source =
                    step.kind == edit_kind::transfer ? (*this)[container_of(step.id).value_or(name)] : target;
                if (auto added = whole.add(step, source.contents_, target.contents_); !added) {
                    return added.error();
                }
            }
        }
        if (auto done = whole.commit(last_id_); !done) {
            return done.error();
        }
        return detail::ids_given(before, last_id_);
    }

    inventory_set_snapshot snapshot() const {
        inventory_set_snapshot saved;
        saved.last_id = last_id_;
        saved.names = names();
        for (const auto& entry : containers_) {
            for_each_field(entry.second.snapshot(), [&](const char*, const auto& field) {
                detail::write_words(saved.containers, field);
            });
        }
        return detail::sealed(std::move(saved));
    }

    /// A set that goes on exactly as the saved one would. Fails as `inventory::restore` does.
    static result<inventory_set> restore(const inventory_set_snapshot& saved) {
        if (auto seal = detail::check_seal(saved, "inventory set"); !seal) {
            return seal.error();
        }
        inventory_set set;
        std::map<item_id, int> holders;
        std::size_t next = 0;
        for (const std::string& name : saved.names) {
            inventory_snapshot part;
            for_each_field(
                part, [&](const char*, auto& field) { detail::read_words(saved.containers, next, field); });
            const auto container = inventory::restore(part);
            if (!container) {
                return container.error();
            }
            set.last_id_ = 0; // So that `adopt` looks for no id in the other containers.
            const auto is_repeat = [&](const inventory_item& item) { return ++holders[item.id] > 1; };
            if (part.last_id != saved.last_id || !set.adopt(name, *container) ||
                std::any_of(container->items().begin(), container->items().end(), is_repeat)) {
                return detail::damaged_inventory("container \"", name, "\" has an impossible name or id");
            }
        }
        if (next != saved.containers.size()) {
            return detail::damaged_inventory("its containers do not match their names");
        }
        set.last_id_ = saved.last_id;
        return set;
    }

    friend bool operator==(const inventory_set& a, const inventory_set& b) {
        return a.last_id_ == b.last_id_ && a.containers_ == b.containers_;
    }
    friend bool operator!=(const inventory_set& a, const inventory_set& b) { return !(a == b); }

private:
    template <class Containers>
    static auto existing(Containers& containers, std::string_view name)
        -> decltype((containers.begin()->second)) {
        const auto found = containers.find(name);
        if (found == containers.end()) {
            const error unknown = detail::unknown_container(name);
            SEEDMASON_ASSERT(false, unknown.message.c_str());
        }
        return found->second;
    }

    void share_ids() {
        for (auto& entry : containers_) {
            entry.second.ids_.share(&last_id_);
        }
    }

    std::map<std::string, inventory, std::less<>> containers_;
    std::uint32_t last_id_ = 0;
};

} // namespace seedmason
