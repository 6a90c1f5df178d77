#pragma once

#include "../floors.hpp"
#include "attempt.hpp"
#include "audit_options.hpp"
#include "blame.hpp"
#include "proofs.hpp"
#include "writer.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedmason::detail::placement {

/// Decides the cells of a board: it draws the counts once, and repeats one attempt until that works.
///
/// Every call takes the options that `prepare` took, so that a one-shot call need not copy them.
class board_layout {
public:
    /// Checks the options, and does the work that is the same on every seed.
    result<void> prepare(const board_options& options) {
        if (carves_floor(options)) {
            result<void> made = options.cave
                                    ? keep(cave_generator::create(*options.cave), "cave", caves_)
                                    : keep(dungeon_generator::create(*options.dungeon), "dungeon", dungeons_);
            if (!made) {
                return made;
            }
        }
        if (auto valid = board_audit{options}.run(); !valid) {
            return valid;
        }
        site_.rules = make_kind_rules(options);
        site_.tallies.resize(options.kinds.size());
        if (auto fair = check_keys_and_order(options); !fair) {
            return fair;
        }
        if (!carves_floor(options)) {
            if (auto surveyed = site_.terrain.survey_given(options); !surveyed) {
                return surveyed;
            }
            site_.group_rock();
        }
        const point size = board_size(options);
        cells_ = (size.x + 2) * (size.y + 2);
        return impossibility_proofs{site_, options}.by_counting();
    }

    bool is_prepared() const { return site_.terrain.floor.columns() > 0; }

    /// Fills `out` with the board of `seed`, if one of its first `rounds` finds it.
    bool fill(const board_options& options, std::uint64_t seed, int rounds, board& out,
              std::vector<unmet_rule>* unmet = nullptr) {
        rng source{seed};
        draw_counts(options, source);
        for (int round = 0; round < rounds; ++round) {
            if (run_round(options, source, unmet)) {
                board_writer::write(site_, options, seed, most_objects_, source, out);
                return true;
            }
        }
        return false;
    }

    /// The same, for options that have passed `try_out`.
    ///
    /// Rounds are independent. Those options had 4 successes in at most n rounds, and a seed gets 256n more.
    /// Of all those rounds, the first 4 successes lie among the first n with a chance of at most 257^-4,
    /// whatever the rate of success. So a pass is followed by a failure at most 2.3 times in 10^10.
    result<void> fill_surely(const board_options& options, std::uint64_t seed, board& out) {
        if (fill(options, seed, 256 * trial_successes * (1 + misses_per_success()), out)) {
            return {};
        }
        std::vector<unmet_rule> unmet;
        fill(options, seed, 1, out, &unmet);
        return blame(options, unmet, no_kind);
    }

    /// Refuses options that are impossible, or that work too rarely at their hardest counts: the highest of
    /// every kind, and then the lowest of each kind that others lean on, alone and together.
    result<void> try_out(const board_options& options) {
        if (auto possible = impossibility_proofs{site_, options}.by_measuring(); !possible) {
            return possible;
        }
        result<void> verdict = try_counts(options, no_kind);
        int helpers = 0;
        for (int kind = 0; verdict && kind < size_of(options.kinds); ++kind) {
            if (helps_others(options, kind)) {
                ++helpers;
                verdict = try_counts(options, kind);
            }
        }
        return verdict && helpers > 1 ? try_counts(options, every_helper) : verdict;
    }

    /// Takes all the memory that any seed can need. Call it after `try_out`.
    void reserve(const board_options& options) { most_objects_ = site_.reserve(options); }
    bool is_reserved() const { return site_.is_reserved(); }

private:
    static constexpr int trial_successes = 4;

    int misses_per_success() const {
        return lesser(greater((1 << 21) / cells_ / attempts_per_round(cells_), 1), 8);
    }

    result<void> check_keys_and_order(const board_options& options) {
        for (int key = 0; key < size_of(options.kinds); ++key) {
            const std::int64_t doors =
                doors_of(key, [&](std::size_t door) { return options.kinds[door].count.high; });
            if (doors > 0 && doors > options.kinds[to_size(key)].count.high) {
                return refuse_kind(errc::impossible, options, key, "count", "count is ",
                                   options.kinds[to_size(key)].count, ", but there can be ", doors,
                                   " doors to open; allow as many keys as doors");
            }
        }
        if (const int kind = order_.arrange(options, site_.rules, priority::blockers); kind != no_kind) {
            return refuse_kind(
                errc::invalid_argument, options, kind, "close_to",
                "its rules lead back to itself, since a kind is placed after those it is close to, "
                "and a key after its doors; drop one close_to, or give it to the other kind");
        }
        return {};
    }

    /// The sum of `count(door)` over the kinds of door that `key` opens.
    template <class Count>
    std::int64_t doors_of(int key, Count count) const {
        std::int64_t doors = 0;
        for (const int door : site_.rules[to_size(key)].shut_doors) {
            doors += site_.rules[to_size(door)].key == key ? count(to_size(door)) : 0;
        }
        return doors;
    }

    template <class Carver>
    static result<void> keep(result<Carver> made, std::string_view option, std::optional<Carver>& carver) {
        if (!made) {
            return refuse(made.error().code, concat(option, '.', made.error().option), option, ": ",
                          made.error().message);
        }
        carver = std::move(*made);
        return {};
    }

    /// Keys go last, and are drawn from the counts that are enough for their doors.
    void draw_counts(const board_options& options, rng& source) {
        for (const bool keys : {false, true}) {
            for (int index = 0; index < size_of(options.kinds); ++index) {
                if (site_.rules[to_size(index)].shut_doors.empty() == keys) {
                    continue;
                }
                const object_kind& kind = options.kinds[to_size(index)];
                kind_tally& tally = site_.tallies[to_size(index)];
                const auto doors =
                    doors_of(index, [&](std::size_t door) { return site_.tallies[door].groups; });
                const int low = greater(kind.count.low, static_cast<int>(doors));
                tally.groups =
                    low < kind.count.high && !kind.density ? source.between(low, kind.count.high) : low;
                tally.group_sizes = kind.group;
                tally.size_key = kind.group.low < kind.group.high ? source.bits64() : 0;
            }
        }
    }

    /// Logs each failure in `unmet`, if that is given.
    bool run_round(const board_options& options, rng& source, std::vector<unmet_rule>* unmet) {
        for (kind_tally& tally : site_.tallies) {
            tally.ran_short = false;
        }
        const int length = attempts_per_round(cells_);
        const int first_corner = source.below(4);
        for (int number = 0; number < length; ++number) {
            const attempt_style style = style_of(number, length, first_corner, source);
            if (style.first != order_.first()) {
                order_.arrange(options, site_.rules, style.first);
            }
            const std::string_view misfit = carves_floor(options) ? carve_floor(options, source) : "";
            board_attempt attempt{site_, options, style, source};
            if (misfit.empty() && attempt.run(order_)) {
                return true;
            }
            // The other priorities forgo detours, so their failures would blame rules that can be met.
            if (unmet != nullptr && style.first == priority::blockers) {
                unmet->push_back(misfit.empty() ? attempt.unmet() : unmet_rule{no_kind, misfit});
            }
        }
        return false;
    }

    /// Returns the option that the new floor does not suit, or nothing.
    std::string_view carve_floor(const board_options& options, rng& source) {
        board_terrain& terrain = site_.terrain;
        if (caves_) {
            caves_->generate(source, terrain.floor);
        } else {
            dungeons_->generate(source, dungeon_);
            terrain.floor = dungeon_.floor;
        }
        if (terrain.is_given_on_rock(options.start) || terrain.floor.count() < 2) {
            return "start";
        }
        if (terrain.exit_is_on_rock(options)) {
            return "exit.cell";
        }
        terrain.survey(options);
        site_.group_rock();
        return {};
    }

    /// Whether fewer of a kind can make another rule harder: blockers make detours and chokepoints, and
    /// `close_to` needs something to be close to.
    bool helps_others(const board_options& options, int index) const {
        const object_kind& kind = options.kinds[to_size(index)];
        if ((kind.density || kind.count.low == kind.count.high) && kind.group.low == kind.group.high) {
            return false;
        }
        bool helps = kind.blocks && options.exit.place == exit_place::at_least;
        for (std::size_t other = 0; other < options.kinds.size(); ++other) {
            helps = helps || (kind.blocks &&
                              (options.kinds[other].min_steps > 1 || site_.rules[other].key != no_kind));
            for (const distance_rule& rule : site_.rules[other].close_to) {
                helps = helps || rule.kind == index;
            }
        }
        return helps;
    }

    /// Runs rounds with the lowest count of `scarce`, and the highest of the others.
    result<void> try_counts(const board_options& options, int scarce) {
        for (int index = 0; index < size_of(options.kinds); ++index) {
            const object_kind& kind = options.kinds[to_size(index)];
            const bool lowest = index == scarce || (scarce == every_helper && helps_others(options, index));
            site_.tallies[to_size(index)].groups = lowest ? kind.count.low : kind.count.high;
            site_.tallies[to_size(index)].group_sizes = range{lowest ? kind.group.low : kind.group.high};
        }
        rng source{scarce};
        std::vector<unmet_rule> unmet;
        for (int successes = 0, misses = 0; successes < trial_successes;) {
            if (run_round(options, source, &unmet)) {
                ++successes;
            } else if (++misses >= misses_per_success() * (successes + 1)) {
                return blame(options, unmet, scarce);
            }
        }
        return {};
    }

    board_site site_;
    kind_order order_;
    std::optional<cave_generator> caves_;
    std::optional<dungeon_generator> dungeons_;
    dungeon dungeon_;
    int most_objects_ = 0;
    int cells_ = 0; ///< With the outer wall.
};

} // namespace seedmason::detail::placement
