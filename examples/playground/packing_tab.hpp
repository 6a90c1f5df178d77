#pragma once

#include "drawing.hpp"

#include <seedmason/polyomino.hpp>
#include <seedmason/render/polyomino.hpp>

namespace playground {

struct packing_tab {
    static constexpr const char* header = "polyomino";

    std::string seed = "42";
    sm::cell_mask bag = *sm::cell_mask::parse(".#######./#########/#########/#########/#########/.#######.");
    bool need_all = false;
    int random_items = 10;
    sm::search_options how;
    std::vector<sm::pack_item> items;

    static std::vector<std::pair<std::string, packing_tab>> presets() {
        packing_tab backpack;
        for (const char* shape : {".#./###/.#./.#.", "###/###/.#.", "##/##", "#./#./##"}) {
            backpack.items.push_back({*sm::polyomino::parse(shape), 50});
        }
        packing_tab puzzle{"42", *sm::cell_mask::filled(10, 6), true, 0, {}, {}};
        puzzle.how.motion = sm::motion::rotate_and_mirror;
        for (const sm::polyomino& shape : sm::pentominoes()) {
            puzzle.items.push_back({shape});
        }
        return {{"Backpack", backpack}, {"Pentominoes", puzzle}};
    }

    static void describe_item(section<sm::pack_item>& form) {
        form.field("shape", &sm::pack_item::shape, "# is a cell, and . is a gap");
        form.field("value", &sm::pack_item::value, "What packing it is worth");
        form.field("may_turn", &sm::pack_item::may_turn, "Off keeps it as typed");
    }

    static void describe_search(section<sm::search_options>& form) {
        form.choice("motion", &sm::search_options::motion, "sm::motion",
                    {"translate", "rotate", "rotate_and_mirror"}, "What may be done to an item");
        form.field("max_steps", &sm::search_options::max_steps, "Blank is about one frame");
    }

    static void describe(section<packing_tab>& form) {
        form.field("bag", &packing_tab::bag, "# is usable, and . is not");
        form.field("need_all", &packing_tab::need_all, "Pack every item, instead of the most value");
        form.field("random_items", &packing_tab::random_items, "More items, made from the seed");
        form.group("how", &packing_tab::how, "sm::search_options", describe_search);
        form.list("items", &packing_tab::items, "sm::pack_item", describe_item);
    }

    sm::result<void> generate(drawing& out) const {
        if (auto fits = require_within("random_items", random_items, 2000); !fits) {
            return fits;
        }
        if (how.max_steps > 100'000'000) {
            return sm::error{sm::errc::too_large,
                             "max_steps over 100000000 would freeze this page; lower it"};
        }
        std::vector<sm::pack_item> loot = items;
        sm::rng rng{seed};
        for (int made = 0; made < random_items; ++made) {
            const int cells = rng.between(2, 6);
            loot.push_back({*sm::random_polyomino(cells, rng), rng.between(1, 12) * cells});
        }
        const auto packed = out.timed(
            [&] { return need_all ? sm::pack_all(bag, loot, how) : sm::pack_best(bag, loot, how); });
        if (!packed) {
            return packed.error();
        }
        const auto left_out = std::count(packed->poses.begin(), packed->poses.end(), std::nullopt);
        out.draw(static_cast<std::size_t>(bag.count()), bag, loot, *packed);
        out.summary = std::to_string(left_out) + " of " + std::to_string(loot.size()) +
                      " items left out, value " + std::to_string(packed->value) +
                      (packed->optimal ? " (proved best)" : " (best found)");
        out.code = R"(    sm::rng rng{seed};
    for (int made = 0; made < random_items; ++made) {
        const int cells = rng.between(2, 6);
        items.push_back({*sm::random_polyomino(cells, rng), rng.between(1, 12) * cells});
    }
    const auto packed = need_all ? sm::pack_all(bag, items, how) : sm::pack_best(bag, items, how);
    const std::string text = sm::to_text(bag, items, *packed);
    const std::string svg = sm::to_svg(bag, items, *packed);
)";
        return {};
    }
};

} // namespace playground
