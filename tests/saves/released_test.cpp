// Saves that release 0.1.0 wrote, read as its manual reads them.

#include "../support/test.hpp"

#include "../support/saves.hpp"
#include "transcripts.hpp"

#include <nlohmann/json.hpp>

namespace {

namespace sm = seedmason;

/// The released manual's reader, which throws on a field that the file lacks.
template <class Snapshot>
Snapshot read_save(const nlohmann::json& file) {
    Snapshot saved;
    sm::for_each_field(saved, [&](const char* name, auto& field) { file.at(name).get_to(field); });
    return saved;
}

template <class Snapshot>
Snapshot released_save(const std::string& name) {
    return read_save<Snapshot>(nlohmann::json::parse(support::read_fixture(name + "_v1.json")));
}

/// What a game does next: it saves again, with this release, and loads that.
template <class Snapshot>
Snapshot through_a_file(const Snapshot& saved) {
    nlohmann::json file;
    sm::for_each_field(saved, [&](const char* name, const auto& field) { file[name] = field; });
    return read_save<Snapshot>(file);
}

template <class Object, class Snapshot>
void check_opens_whole(const std::string& name) {
    const Object opened = *Object::restore(released_save<Snapshot>(name));
    const std::string expected = support::read_fixture(name + "_v1.txt");
    CHECK(transcripts::of(opened) == expected);
    CHECK(transcripts::of(*Object::restore(through_a_file(opened.snapshot()))) == expected);
}

/// A snapshot that gained a field in its second version.
struct grown_snapshot {
    std::uint32_t version = 2;
    std::uint32_t seed_high = 0, seed_low = 0, state_high = 0, state_low = 0;
    std::vector<std::int32_t> added{};
    std::uint32_t checksum = 0;

    template <class Self, class Visitor>
    static void fields(Self& self, Visitor&& visit) {
        visit("version", self.version);
        visit("seed_high", self.seed_high);
        visit("seed_low", self.seed_low);
        visit("state_high", self.state_high);
        visit("state_low", self.state_low);
        if (self.version >= 2) {
            visit("added", self.added);
        }
        visit("checksum", self.checksum);
    }
};

} // namespace

TEST_CASE("a snapshot that gains a field still reads and verifies its old version") {
    CHECK(sm::detail::check_seal(released_save<grown_snapshot>("rng"), "rng"));
    grown_snapshot grown = through_a_file(sm::detail::sealed(grown_snapshot{2, 1, 2, 3, 4, {5}}));
    CHECK(sm::detail::check_seal(grown, "rng"));
    ++grown.added.at(0);
    CHECK(support::fails_with(sm::detail::check_seal(grown, "rng"), sm::errc::invalid_snapshot, "damaged"));
}

TEST_CASE("the first save of each kind opens") {
    CHECK(sm::rng::restore(released_save<sm::rng_snapshot>("rng")));
    CHECK(sm::staircase::restore(released_save<sm::staircase_snapshot>("staircase")));
    CHECK(sm::inventory::restore(released_save<sm::inventory_snapshot>("inventory")));
    CHECK(sm::board::restore(released_save<sm::board_snapshot>("board")));
    CHECK(
        sm::room_progress::restore(released_save<sm::room_progress_snapshot>("room_progress"),
                                   *sm::room_map::restore(released_save<sm::room_map_snapshot>("room_map"))));
}

TEST_CASE("a staircase with stages and items goes on as it would have, high up or not yet started") {
    check_opens_whole<sm::staircase, sm::staircase_snapshot>("staircase_high");
    check_opens_whole<sm::staircase, sm::staircase_snapshot>("staircase_unstarted");
}

TEST_CASE("a board on a cave keeps every tile and object") {
    check_opens_whole<sm::board, sm::board_snapshot>("board_cave");
}

TEST_CASE("a used inventory keeps its items, its locks and its next id") {
    check_opens_whole<sm::inventory, sm::inventory_snapshot>("inventory_used");
}

TEST_CASE("progress in mid-run goes on, whichever of the map and the progress was saved again") {
    const sm::room_map map = *sm::room_map::restore(released_save<sm::room_map_snapshot>("room_map_mid_run"));
    const auto progress = released_save<sm::room_progress_snapshot>("room_progress_mid_run");
    const sm::room_map map_again = *sm::room_map::restore(through_a_file(map.snapshot()));
    const auto progress_again = through_a_file((*sm::room_progress::restore(progress, map)).snapshot());
    for (const sm::room_map& walked : {map, map_again}) {
        for (const sm::room_progress_snapshot& saved : {progress, progress_again}) {
            CHECK(transcripts::of(*sm::room_progress::restore(saved, walked)) ==
                  support::read_fixture("room_progress_mid_run_v1.txt"));
        }
    }
}
