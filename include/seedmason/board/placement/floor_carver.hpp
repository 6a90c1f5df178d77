#pragma once

#include "../../rng/basic_rng.hpp"
#include "../cave.hpp"
#include "../dungeon.hpp"
#include "terrain.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace seedmason::detail::placement {

/// Gives each attempt a new floor, for options with a `cave` or a `dungeon`.
class floor_carver {
public:
    result<void> prepare(const board_options& options) {
        return options.cave ? create(*options.cave, "cave", caves_)
                            : create(*options.dungeon, "dungeon", dungeons_);
    }

    /// Returns the option that the new floor does not suit, or nothing.
    std::string_view carve(const board_options& options, rng& source, board_terrain& terrain) {
        if (caves_) {
            caves_->generate(source, terrain.floor);
        } else {
            dungeons_->generate(source, dungeon_);
            terrain.floor = dungeon_.floor;
        }
        if (terrain.floor.count() < 2) {
            return "cave"; // A dungeon has a room.
        }
        if (terrain.start_is_on_rock(options) || terrain.exit_is_on_rock(options)) {
            return terrain.start_is_on_rock(options) ? "start" : "exit.cell";
        }
        terrain.follow_floor(options);
        return {};
    }

private:
    template <class Generator, class Options>
    static result<void> create(const Options& options, std::string_view name,
                               std::optional<Generator>& generator) {
        result<Generator> made = Generator::create(options);
        if (!made) {
            return refuse(made.error().code, concat(name, '.', made.error().option), name, ": ",
                          made.error().message);
        }
        generator = std::move(*made);
        return {};
    }

    std::optional<cave_generator> caves_;
    std::optional<dungeon_generator> dungeons_;
    dungeon dungeon_;
};

} // namespace seedmason::detail::placement
