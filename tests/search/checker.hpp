#pragma once

// Judges packings and tilings, and solves small ones by brute force. It turns shapes by its own arithmetic,
// and shares no code with the search. A check gives the first fault that it finds, or "".

#include <seedmason/polyomino/pack.hpp>
#include <seedmason/polyomino/tiling.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace search_checker {

namespace sm = seedmason;

/// (y, x) pairs in rising order.
using cells = std::vector<std::pair<int, int>>;

inline cells covered(const sm::polyomino& shape, sm::pose at) {
    cells found;
    std::pair<int, int> least{INT_MAX, INT_MAX};
    for (int y = 0; y < shape.height(); ++y) {
        for (int x = 0; x < shape.width(); ++x) {
            sm::point cell{at.mirrored ? -x : x, y};
            for (int turn = 0; turn < at.turns; ++turn) {
                cell = {cell.y, -cell.x};
            }
            if (shape.contains({x, y})) {
                found.emplace_back(cell.y, cell.x);
                least = {std::min(least.first, cell.y), std::min(least.second, cell.x)};
            }
        }
    }
    for (auto& [y, x] : found) {
        y += at.position.y - least.first;
        x += at.position.x - least.second;
    }
    std::sort(found.begin(), found.end());
    return found;
}

inline int ways_allowed(sm::motion allowed) {
    return allowed == sm::motion::rotate_and_mirror ? 8 : allowed == sm::motion::rotate ? 4 : 1;
}

inline sm::motion motion_of(const sm::pack_item& item, sm::motion allowed) {
    return item.may_turn ? allowed : sm::motion::translate;
}

/// Clears `wanted` from `free` if all of them are there.
inline bool take(sm::cell_mask& free, const cells& wanted) {
    if (!std::all_of(wanted.begin(), wanted.end(), [&](auto cell) {
            return free.test({cell.second, cell.first});
        })) {
        return false;
    }
    for (const auto& [y, x] : wanted) {
        free.set({x, y}, false);
    }
    return true;
}

inline bool lay(sm::cell_mask& free, const sm::polyomino& shape, sm::pose at, sm::motion allowed) {
    return at.turns >= 0 && at.turns < 4 && at.turns + (at.mirrored ? 4 : 0) < ways_allowed(allowed) &&
           take(free, covered(shape, at));
}

inline std::string check_packing(sm::cell_mask free, const std::vector<sm::pack_item>& items,
                                 sm::motion allowed, const sm::packing& packed, bool needs_all) {
    if (packed.poses.size() != items.size()) {
        return "the poses do not match the items";
    }
    std::int64_t value = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const auto& at = packed.poses[index];
        if (at ? !lay(free, items[index].shape, *at, motion_of(items[index], allowed)) : needs_all) {
            return "item " + std::to_string(index) + " is missing or misplaced";
        }
        if (at && items[index].allowed_cells) {
            sm::cell_mask zone = *items[index].allowed_cells;
            if (!take(zone, covered(items[index].shape, *at))) {
                return "item " + std::to_string(index) + " leaves its allowed cells";
            }
        }
        value += at ? items[index].value : 0;
    }
    return value == packed.value ? "" : "the value is wrong";
}

inline std::string check_tiling(sm::cell_mask free, std::vector<sm::tile_piece> pieces, sm::motion allowed,
                                const sm::tiling& tiles) {
    for (const sm::tile& laid : tiles) {
        sm::tile_piece& piece = pieces.at(static_cast<std::size_t>(laid.piece));
        if (--piece.copies < 0 || !lay(free, piece.shape, laid.pose, allowed)) {
            return "piece " + std::to_string(laid.piece) + " is overused or misplaced";
        }
    }
    return free.count() == 0 ? "" : "a cell is bare";
}

/// A tiling as a set of sets of cells, so that equal tilings compare equal.
inline std::set<cells> partition(const std::vector<sm::tile_piece>& pieces, const sm::tiling& tiles) {
    std::set<cells> parts;
    for (const sm::tile& laid : tiles) {
        parts.insert(covered(pieces.at(static_cast<std::size_t>(laid.piece)).shape, laid.pose));
    }
    return parts;
}

/// Every way that `shape` lies in `region`, which has at most 64 usable cells, as a bit for each of those.
inline std::set<std::uint64_t> placements(const sm::cell_mask& region, const sm::polyomino& shape,
                                          sm::motion allowed) {
    std::map<std::pair<int, int>, std::uint64_t> bit_of;
    region.for_each_cell([&](sm::point cell) {
        bit_of.emplace(std::pair{cell.y, cell.x}, std::uint64_t{1} << bit_of.size());
    });
    std::set<std::uint64_t> found;
    for (int way = 0; way < ways_allowed(allowed); ++way) {
        const cells turned = covered(shape, {{}, way % 4, way >= 4});
        for (const auto& anchor : bit_of) {
            std::uint64_t bits = 0;
            std::size_t inside = 0;
            for (const auto& [y, x] : turned) {
                const auto at = bit_of.find(
                    {anchor.first.first + y - turned[0].first, anchor.first.second + x - turned[0].second});
                bits |= at != bit_of.end() ? at->second : 0;
                inside += at != bit_of.end() ? 1U : 0U;
            }
            if (inside == turned.size()) {
                found.insert(bits);
            }
        }
    }
    return found;
}

/// The usable cells of `region` that `item` may not cover, as `placements` numbers them.
inline std::uint64_t barred_cells(const sm::cell_mask& region, const sm::pack_item& item) {
    std::uint64_t barred = 0;
    int bit = 0;
    region.for_each_cell([&](sm::point cell) {
        barred |= std::uint64_t{item.allowed_cells && !item.allowed_cells->test(cell)} << bit++;
    });
    return barred;
}

/// The most value that fits, by trying each item in turn in every place, and left out.
inline std::int64_t best_value(const sm::cell_mask& region, const std::vector<sm::pack_item>& items,
                               sm::motion allowed) {
    std::map<std::uint64_t, std::int64_t> value_by_taken{{0, 0}};
    std::int64_t best = 0;
    for (const sm::pack_item& item : items) {
        const auto places = placements(region, item.shape, motion_of(item, allowed));
        const std::uint64_t barred = barred_cells(region, item);
        for (const auto& [taken, value] : std::map{value_by_taken}) {
            for (const std::uint64_t place : places) {
                if ((place & (taken | barred)) == 0) {
                    std::int64_t& known = value_by_taken[taken | place];
                    known = std::max(known, value + item.value);
                    best = std::max(best, known);
                }
            }
        }
    }
    return best;
}

inline std::size_t first_bit(std::uint64_t bits, std::size_t from) {
    while ((bits >> from) % 2 == 0) {
        ++from;
    }
    return from;
}

/// The number of tilings, by plain recursion. Pieces with the same placements pool their copies.
inline std::uint64_t tiling_count(const sm::cell_mask& region, const std::vector<sm::tile_piece>& pieces,
                                  sm::motion allowed) {
    std::map<std::set<std::uint64_t>, std::int64_t> copies_by_places;
    for (const sm::tile_piece& piece : pieces) {
        copies_by_places[placements(region, piece.shape, allowed)] += piece.copies;
    }
    std::vector<std::vector<std::pair<std::uint64_t, std::int64_t*>>> by_first_cell(64);
    for (auto& [places, copies] : copies_by_places) {
        for (const std::uint64_t place : places) {
            by_first_cell[first_bit(place, 0)].emplace_back(place, &copies);
        }
    }
    const auto count = [&](const auto& self, std::uint64_t bare, std::size_t cell) -> std::uint64_t {
        if (bare == 0) {
            return 1;
        }
        cell = first_bit(bare, cell);
        std::uint64_t total = 0;
        for (const auto& [place, copies] : by_first_cell[cell]) {
            if (*copies > 0 && (place & bare) == place) {
                --*copies;
                total += self(self, bare ^ place, cell);
                ++*copies;
            }
        }
        return total;
    };
    return count(count, region.count() == 64 ? UINT64_MAX : (std::uint64_t{1} << region.count()) - 1, 0);
}

/// The value of a greedy fill: the best item first, at the lowest and then leftmost position that it fits.
inline std::int64_t greedy_value(sm::cell_mask free, std::vector<sm::pack_item> items, sm::motion allowed,
                                 bool per_cell) {
    std::stable_sort(items.begin(), items.end(), [&](const sm::pack_item& a, const sm::pack_item& b) {
        return std::int64_t{a.value} * (per_cell ? b.shape.size() : 1) >
               std::int64_t{b.value} * (per_cell ? a.shape.size() : 1);
    });
    std::int64_t value = 0;
    for (const sm::pack_item& item : items) {
        const int ways = ways_allowed(motion_of(item, allowed));
        for (int choice = 0; choice < free.columns() * free.rows() * ways; ++choice) {
            const sm::point position{choice / ways % free.columns(), choice / ways / free.columns()};
            const cells wanted = covered(item.shape, {position, choice % ways % 4, choice % ways >= 4});
            const auto is_allowed = [&](auto cell) {
                return !item.allowed_cells || item.allowed_cells->test({cell.second, cell.first});
            };
            if (std::all_of(wanted.begin(), wanted.end(), is_allowed) && take(free, wanted)) {
                value += item.value;
                break;
            }
        }
    }
    return value;
}

} // namespace search_checker
