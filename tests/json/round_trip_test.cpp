// Random values in every option, written and read back.

#include "../support/test.hpp"
#include "files.hpp"

#include <seedmason/json.hpp>
#include <seedmason/rng.hpp>

namespace sm = seedmason;

namespace {

struct scrambler {
    sm::rng rng;

    void fill(bool& value, const sm::option_info& /*info*/) { value = rng.chance(0.5); }
    void fill(double& value, const sm::option_info& /*info*/) { value = rng.between(0, 7) / 7.0; }
    void fill(std::int64_t& value, const sm::option_info& /*info*/) {
        value = rng.chance(0.2) ? INT64_MAX : static_cast<std::int64_t>(rng.bits64() >> 1);
    }
    void fill(std::uint32_t& value, const sm::option_info& /*info*/) {
        value = rng.chance(0.2) ? UINT32_MAX : static_cast<std::uint32_t>(rng.bits64());
    }
    void fill(sm::polyomino& value, const sm::option_info& /*info*/) {
        value = *sm::random_polyomino(rng.between(1, 9), rng);
    }

    void fill(int& value, const sm::option_info& info) {
        const int low = std::max(info.least, info.notation == sm::notation::layer ? -5 : 0);
        value = rng.chance(0.8)   ? low + rng.between(0, 9)
                : rng.chance(0.5) ? sm::middle_layer
                                  : sm::unlimited;
    }

    void fill(std::string& value, const sm::option_info& /*info*/) {
        const std::array names{"", "shop", "caf\xc3\xa9", "\"\\\n", "#.", "// add", "2 to 5"};
        value = names.at(rng.below(names.size()));
    }

    void fill(sm::point& value, const sm::option_info& info) {
        fill(value.x, info);
        fill(value.y, info);
    }

    void fill(sm::range& value, const sm::option_info& info) {
        fill(value.low, info);
        fill(value.high, info);
        value.high = std::max(value.low, value.high);
    }

    void fill(sm::cell_mask& value, const sm::option_info& /*info*/) {
        const int columns = rng.between(1, 5);
        value.assign(columns, rng.between(1, 5), false);
        value.set({0, 0});
        for (int cell = 1; cell < columns * value.rows(); ++cell) {
            value.set({cell % columns, cell / columns}, rng.chance(0.5));
        }
    }

    template <class T>
    void fill(std::optional<T>& value, const sm::option_info& info) {
        value.reset();
        if (rng.chance(0.5)) {
            fill(value.emplace(), info);
        }
    }

    template <class T>
    void fill(std::vector<T>& list, const sm::option_info& info) {
        list.resize(rng.below(std::size_t{4}));
        for (T& entry : list) {
            fill(entry, info);
        }
    }

    template <class T>
    void fill(T& value, const sm::option_info& /*info*/) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(rng.below(sm::choices<T>().size()));
        } else {
            sm::for_each_option<T>([&](const auto& option) {
                if (option.is_required || rng.chance(0.6)) {
                    fill(value.*option.member, option);
                }
            });
        }
    }
};

/// Compares every option that has an effect.
struct comparer {
    template <class T>
    static bool same(const std::optional<T>& a, const std::optional<T>& b) {
        return a && b ? same(*a, *b) : !a && !b;
    }

    template <class T>
    static bool same(const std::vector<T>& a, const std::vector<T>& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                          [](const T& x, const T& y) { return same(x, y); });
    }

    template <class T>
    static bool same(const T& a, const T& b) {
        if constexpr (std::is_class_v<T> && sm::is_described<T>) {
            bool all = true;
            sm::for_each_option<T>([&](const auto& option) {
                all = all && (sm::disabled_by(a, option) || same(a.*option.member, b.*option.member));
            });
            return all;
        } else {
            return a == b;
        }
    }
};

/// Its members start from values other than their own structs' defaults.
struct act {
    sm::room_map_options map = sm::deckbuilder_map_options();
    std::optional<sm::cave_options> cave = sm::cave_options{99, 99};
    int checksum = 0; ///< As a snapshot has.
};

} // namespace

template <>
inline constexpr auto sm::description<act> = sm::describe("act", sm::option{"map", &act::map, "Its rooms"},
                                                          sm::option{"cave", &act::cave, "Its cave"},
                                                          sm::option{"checksum", &act::checksum,
                                                                     "The game's own"});

TEST_CASE("A struct inside another is written as changes to what that one gives it") {
    CHECK(sm::to_json(act{}) == "{}\n");
    for (int seed = 0; seed < 50; ++seed) {
        act sample{{}, sm::cave_options{}};
        scrambler{sm::rng{seed}}.fill(sample, {});
        const auto back = sm::from_json<act>(sm::to_json(sample));
        REQUIRE(back);
        REQUIRE(comparer::same(sample, *back));
    }
}

TEST_CASE("A long name, a name that is not UTF-8 and an option with no effect do not come back") {
    const auto read_back = [](const sm::object_kind& kind) {
        return sm::from_json<sm::object_kind>(sm::to_json(kind));
    };
    CHECK(read_back({std::string(200, 'n')}).value().name.size() == 200);
    CHECK(support::fails_with(read_back({std::string(201, 'n')}), sm::errc::too_large, "200 bytes"));
    CHECK(read_back({"caf\xe9"}).value().name == "caf\xef\xbf\xbd");
    sm::object_kind dense{"moss", {7}};
    dense.density = 0.5;
    CHECK(read_back(dense).value().count == sm::object_kind{}.count);
}

TEST_CASE("Any options come back from their file") {
    json_files::for_each_format([](const char* name, const auto& defaults) {
        using options = std::decay_t<decltype(defaults)>;
        CHECK(sm::to_json(defaults) == "{}\n");
        std::vector<options> samples;
        for (const sm::preset<options>& preset : sm::presets<options>()) {
            samples.push_back(preset.make());
        }
        for (int seed = 0; seed < 200; ++seed) {
            scrambler{sm::rng{seed}}.fill(samples.emplace_back(), {});
        }
        int unlike_defaults = 0;
        for (const options& sample : samples) {
            const std::string text = sm::to_json(sample);
            const auto back = sm::from_json<options>(text);
            INFO(name << ' ' << text << (back ? "" : back.error().message));
            REQUIRE(back);
            REQUIRE(comparer::same(sample, *back));
            unlike_defaults += comparer::same(sample, defaults) ? 0 : 1;
        }
        CHECK(unlike_defaults > 100);
    });
}
