#pragma once

// Checks of plans and puzzles, by trying everything. Each `fault_in` gives the first broken rule, or nothing.

#include "model.hpp"

#include <seedmason/polyomino/puzzle.hpp>

#include <string>

namespace naive {

/// A set of cells within 8 x 8.
inline std::uint64_t bits_of(const cell_set& cells) {
    std::uint64_t bits = 0;
    for (const auto& [x, y] : cells) {
        bits |= std::uint64_t{1} << (y * 8 + x);
    }
    return bits;
}

/// The fewest unlocked items that must move for `shape` to fit a bag within 8 x 8; -1 when it never does.
inline int fewest_moves(const bag_model& bag, const sm::polyomino& shape, std::uint32_t tag,
                        sm::motion allowed) {
    struct choices {
        std::uint64_t now;
        std::vector<std::uint64_t> places;
    };
    std::vector<choices> items;
    const auto add = [&](const cell_set& cells, std::uint64_t now, std::uint32_t own_tag, bool locked) {
        items.push_back({now, {}});
        for (const cell_set& place :
             locked ? std::set<cell_set>{cells} : placements_of(cells, bag.open_to(own_tag), allowed)) {
            items.back().places.push_back(bits_of(place));
        }
    };
    add(cells_of(shape), 0, tag, false);
    for (const auto& [id, item] : bag.items) {
        add(bag.covered_by(id), bits_of(bag.covered_by(id)), item.tag, item.locked);
    }
    const auto fits = [&](const auto& self, std::size_t item, std::uint64_t taken, int moves) -> bool {
        return item == items.size() ||
               std::any_of(items[item].places.begin(), items[item].places.end(), [&](std::uint64_t place) {
                   const int left = moves - (item > 0 && place != items[item].now ? 1 : 0);
                   return (place & taken) == 0 && left >= 0 && self(self, item + 1, taken | place, left);
               });
    };
    for (int moves = 0; moves < static_cast<int>(items.size()); ++moves) {
        if (fits(fits, 0, 0, moves)) {
            return moves;
        }
    }
    return -1;
}

/// Whether a bag within 8 x 8 has a layout in which no unlocked item is turned, but for those of `turned`.
inline bool has_layout(const bag_model& bag, const std::set<std::uint32_t>& turned) {
    std::vector<std::vector<std::uint64_t>> items;
    for (const auto& [id, item] : bag.items) {
        const cell_set upright = cells_of(item.shape, {{}, 0, item.pose.mirrored});
        const sm::motion allowed = turned.count(id) != 0 ? sm::motion::rotate : sm::motion::translate;
        items.emplace_back();
        for (const cell_set& place : item.locked ? std::set<cell_set>{bag.covered_by(id)}
                                                 : placements_of(upright, bag.open_to(item.tag), allowed)) {
            items.back().push_back(bits_of(place));
        }
    }
    const auto fits = [&](const auto& self, std::size_t item, std::uint64_t taken) -> bool {
        return item == items.size() ||
               std::any_of(items[item].begin(), items[item].end(), [&](std::uint64_t place) {
                   return (place & taken) == 0 && self(self, item + 1, taken | place);
               });
    };
    return fits(fits, 0, 0);
}

/// The unlocked items that are turned.
inline std::set<std::uint32_t> turned_items(const bag_model& bag) {
    std::set<std::uint32_t> turned;
    for (const auto& [id, item] : bag.items) {
        if (!item.locked && item.pose.turns != 0) {
            turned.insert(id);
        }
    }
    return turned;
}

/// Whether some turned item could stand upright with no other being turned.
inline bool has_needless_turn(const bag_model& bag) {
    const std::set<std::uint32_t> turned = turned_items(bag);
    return std::any_of(turned.begin(), turned.end(), [&](std::uint32_t spared) {
        std::set<std::uint32_t> others = turned;
        others.erase(spared);
        return has_layout(bag, others);
    });
}

/// A plan is legal, moves only unlocked items in allowed ways, and places `newcomer` last if there is one.
inline std::string fault_in_plan(bag_model bag, const std::vector<sm::edit>& edits, sm::motion allowed,
                                 const sm::polyomino* newcomer = nullptr) {
    if (newcomer != nullptr &&
        (edits.empty() || edits.back().kind != sm::edit_kind::place || edits.back().shape != *newcomer ||
         images_of(cells_of(*newcomer, edits.back().pose), allowed) !=
             images_of(cells_of(*newcomer), allowed))) {
        return "the plan does not end by placing the item in an allowed pose";
    }
    for (std::size_t at = 0; at < edits.size() - (newcomer != nullptr ? 1 : 0); ++at) {
        const auto item = bag.items.find(edits[at].id.value);
        if (edits[at].kind != sm::edit_kind::move || item == bag.items.end() || item->second.locked) {
            return "an edit is not a move of an unlocked item";
        }
        const sm::pose from = item->second.pose;
        const sm::pose to = edits[at].pose;
        if ((allowed != sm::motion::rotate_and_mirror && to.mirrored != from.mirrored) ||
            (allowed == sm::motion::translate && to.turns != from.turns)) {
            return "a move turns or mirrors an item against the rules";
        }
        // A sort may stand a square upright where it is.
        if (newcomer != nullptr ? cells_of(item->second.shape, to) == bag.covered_by(item->first)
                                : to == from) {
            return "a move changes nothing";
        }
    }
    return bag.apply(edits) ? "" : "the edits are not legal";
}

using partition = std::set<cell_set>;

/// Every way to cover `room` with all of `pieces`.
inline std::set<partition> all_solutions(const cell_set& room, const std::vector<sm::tile_piece>& pieces,
                                         sm::motion allowed) {
    std::map<std::set<cell_set>, int> copies;
    for (const sm::tile_piece& piece : pieces) {
        ++copies[placements_of(cells_of(piece.shape), room, allowed)];
    }
    std::set<partition> solutions;
    partition laid;
    const auto cover = [&](const auto& self, const cell_set& rest) -> void {
        if (rest.empty()) {
            solutions.insert(laid);
            return;
        }
        for (auto& [places, left] : copies) {
            for (auto place = places.lower_bound({*rest.begin()});
                 left > 0 && place != places.end() && *place->begin() == *rest.begin(); ++place) {
                if (holds(rest, *place)) {
                    --left;
                    laid.insert(*place);
                    self(self, without(rest, *place));
                    laid.erase(*place);
                    ++left;
                }
            }
        }
    };
    cover(cover, room);
    return solutions;
}

inline partition partition_of(const sm::puzzle& made) {
    partition parts;
    for (const sm::tile& laid : made.solution) {
        parts.insert(cells_of(made.pieces.at(static_cast<std::size_t>(laid.piece)).shape, laid.pose));
    }
    return parts;
}

/// Whether every solution is a turned or mirrored image of the puzzle's own.
inline bool has_one_solution(const sm::puzzle& made, sm::motion allowed) {
    const cell_set room = cells_of(made.region);
    std::set<partition> solutions = all_solutions(room, made.pieces, allowed);
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        partition image;
        for (const cell_set& part : partition_of(made)) {
            image.insert(carry(room, part, {to_point(corner_of(room)), symmetry % 4, symmetry >= 4}));
        }
        solutions.erase(image);
    }
    return solutions.empty();
}

inline std::string fault_in_puzzle(const sm::puzzle& made, const sm::puzzle_options& options) {
    if (made.region != options.region || made.solution.size() != made.pieces.size()) {
        return "the region or the number of tiles is wrong";
    }
    cell_set rest = cells_of(options.region);
    std::multiset<int> sizes;
    for (std::size_t index = 0; index < made.pieces.size(); ++index) {
        const sm::tile laid = made.solution[index];
        const cell_set cells = cells_of(made.pieces[index].shape, laid.pose);
        if (static_cast<std::size_t>(laid.piece) != index || connected_parts(cells).size() != 1) {
            return "a piece is out of order, or not connected";
        }
        if ((laid.pose.mirrored && options.motion != sm::motion::rotate_and_mirror) ||
            (laid.pose.turns != 0 && options.motion == sm::motion::translate)) {
            return "the solution turns or mirrors a piece against the rules";
        }
        if (!std::all_of(cells.begin(), cells.end(), [&](cell at) { return rest.erase(at) == 1; })) {
            return "a piece overlaps another, or leaves the region";
        }
        sizes.insert(static_cast<int>(cells.size()));
    }
    if (!rest.empty()) {
        return "the pieces leave a gap";
    }
    if (options.sizes.empty()
            ? *sizes.begin() < options.piece_size.low || *sizes.rbegin() > options.piece_size.high
            : sizes != std::multiset<int>{options.sizes.begin(), options.sizes.end()}) {
        return "the sizes are wrong";
    }
    return options.unique && !has_one_solution(made, options.motion) ? "there is another solution" : "";
}

} // namespace naive
