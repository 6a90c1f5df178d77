#pragma once

// The game, which knows nothing of SDL. A bag and a stash lie side by side on one table of cells.

#include <seedmason/polyomino.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace demo {

namespace sm = seedmason;

/// A container's name, and the cell of the table where its bottom left lies.
struct pane {
    const char* name;
    sm::point origin;

    sm::pose from_table(sm::pose at) const { return {at.position - origin, at.turns, at.mirrored}; }
};

inline constexpr std::array<pane, 2> panes{{{"bag", {0, 0}}, {"stash", {10, 0}}}};
inline constexpr sm::point table_size{18, 7};

inline const pane& pane_near(sm::point cell) {
    return panes[cell.x < table_size.x / 2 ? 0 : 1];
}

/// An item's tag is its place in `game::loot`. The belt takes these two.
inline constexpr std::uint32_t potion = 0;
inline constexpr std::uint32_t scroll = 1;

/// The item in the player's hand. One from a container stays there until it is put down.
struct held_item {
    sm::polyomino shape;
    sm::pose pose;  ///< On the table.
    sm::point grip; ///< The cell of the table that the player holds it by.
    std::uint32_t tag;
    sm::item_id id;
};

struct game {
    sm::rng rng;
    sm::inventory_set items;
    std::vector<sm::polyomino> loot;
    sm::sort_options order;
    std::optional<held_item> hand;
    std::string status = "PRESS SPACE FOR AN ITEM";

    explicit game(const char* seed) : rng{seed} {
        for (const char* drawing :
             {"#", "##", "#/#/#", "##/##", "##/#./#.", "###/.#./.#.", "#.#/###", "##/##/##"}) {
            loot.push_back(*sm::polyomino::parse(drawing));
        }
        const sm::cell_mask bag =
            *sm::cell_mask::parse("..####../.######./########/########/########/########/.######.");
        const sm::zone belt{*sm::cell_mask::filled(6, 1), {potion, scroll}, {1, 0}};
        items.add("bag", bag, {belt}).value();
        items.add("stash", *sm::cell_mask::filled(8, 7)).value();
        sm::fill_randomly(items["bag"], loot, rng, {6}).value();
        sm::fill_randomly(items["stash"], loot, rng, {8}).value();
    }

    void spawn(std::uint32_t tag) {
        const sm::pose middle{{3, 3}};
        const sm::point centre{loot[tag].width() / 2, loot[tag].height() / 2};
        hand = {loot[tag], middle, loot[tag].to_grid(centre, middle), tag, sm::no_id};
        status = "FIND IT A PLACE";
    }

    void spawn() { spawn(static_cast<std::uint32_t>(rng.below(loot.size()))); }

    void pick_up(sm::point cell) {
        const pane& under = pane_near(cell);
        if (const sm::item_id id = items[under.name].item_at(cell - under.origin)) {
            const sm::inventory_item& item = items[under.name].item(id);
            hand = {item.shape, {item.pose.position + under.origin, item.pose.turns}, cell, item.tag, id};
            status = "DRAGGING";
        }
    }

    /// The grip may go one cell past the table, so the item always stays in sight.
    void carry_to(sm::point cell) {
        cell = {std::clamp(cell.x, -1, table_size.x), std::clamp(cell.y, -1, table_size.y)};
        hand->pose.position = hand->pose.position + (cell - hand->grip);
        hand->grip = cell;
    }

    void turn(int turns) { hand->pose = hand->shape.turned_about(hand->pose, hand->grip, turns); }

    /// What the held item would meet in the container under it.
    sm::drag_preview preview() const {
        const pane& under = pane_near(hand->grip);
        return items[under.name].preview(hand->shape, under.from_table(hand->pose), hand->id, hand->tag);
    }

    /// An item that does not fit stays in the hand, or goes back to where it came from.
    void put_down() {
        const pane& under = pane_near(hand->grip);
        const sm::pose at = under.from_table(hand->pose);
        const bool fits = hand->id ? items.transfer(hand->id, under.name, at).has_value()
                                   : items[under.name].place(hand->shape, at, hand->tag).has_value();
        status = fits ? "PUT DOWN" : "IT DOES NOT FIT THERE";
        if (fits || hand->id) {
            hand.reset();
        }
    }

    /// Fits a new item into the container under it, or an old one into the other container.
    void fit_in() {
        const char* other = items["bag"].contains(hand->id) ? "stash" : "bag";
        const char* name = hand->id ? other : pane_near(hand->grip).name;
        const auto plan = hand->id ? sm::plan_transfer(items, hand->id, name)
                                   : sm::plan_insert(items[name], hand->shape, hand->tag);
        if (plan && items.apply({{name, plan->edits}})) {
            status = "ITEMS MOVED TO FIT IT IN - " + std::to_string(plan->edits.size() - 1);
            hand.reset();
        } else {
            status = "NO SPACE FOUND";
        }
    }

    void throw_away() {
        if (const auto name = items.container_of(hand->id)) {
            items[*name].remove(hand->id).value();
        }
        status = "THROWN AWAY";
        hand.reset();
    }

    void sort() {
        status = "SORTED";
        for (const pane& each : panes) {
            const auto moves = sm::plan_sort(items[each.name], order);
            status = moves && items[each.name].apply(*moves) ? status : "TOO FULL TO SORT";
        }
    }

    void sort_from_next_corner() {
        order.start = static_cast<sm::corner>((static_cast<int>(order.start) + 1) % 4);
        sort();
    }

    /// For each item: a cell of the table that it covers, its turns and its id.
    void print() const {
        std::printf("%s | hand", status.c_str());
        if (hand) {
            std::printf(" %d,%d,%d %s", hand->grip.x, hand->grip.y, hand->pose.turns,
                        preview().fits() ? "fits" : "conflicts");
        }
        for (const pane& each : panes) {
            std::printf(" | %s", each.name);
            for (const sm::inventory_item& item : items[each.name].items()) {
                const sm::shape_cells cells = item.cells();
                const sm::point cell = *cells.begin() + each.origin;
                std::printf(" %d,%d,%d,%u", cell.x, cell.y, item.pose.turns, item.id.value);
            }
        }
        std::printf("\n");
        std::fflush(stdout);
    }
};

} // namespace demo
