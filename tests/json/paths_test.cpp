// A value that a description forbids is one that the generator refuses too, from C++, and at the same path.

#include "../support/test.hpp"

#include <seedmason/json.hpp>

#include <functional>
#include <regex>

namespace sm = seedmason;

namespace {

/// Puts each number out of its range in turn.
struct spoiler {
    std::function<std::optional<sm::error>()> generate;
    int spoiled = 0;

    template <class T>
    void spoil(T& value, T wrong, const std::string& path) {
        const T right = std::exchange(value, wrong);
        const sm::error cause = generate().value_or(sm::error{{}, "it was accepted"});
        value = right;
        ++spoiled;
        INFO(path << " gives \"" << cause.option << "\": " << cause.message);
        // An entry of a list of numbers may be blamed as its list.
        CHECK((cause.option == path || cause.option + "[0]" == path));
        CHECK_FALSE(std::regex_search(cause.message, std::regex{R"(::|\[\d|\d\.\.\d|21474836|\(\))"}));
    }

    template <class T>
    void visit(std::optional<T>& value, const sm::option_info& info, const std::string& path) {
        if (value) {
            visit(*value, info, path);
        }
    }

    template <class T>
    void visit(std::vector<T>& list, const sm::option_info& info, const std::string& path) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            visit(list[index], info, path + '[' + std::to_string(index) + ']');
        }
    }

    template <class T>
    void visit(T& value, const sm::option_info& info, const std::string& path) {
        if constexpr (std::is_same_v<T, double>) {
            spoil(value, 1.5, path);
        } else if constexpr (std::is_enum_v<T>) {
            spoil(value, static_cast<T>(99), path);
        } else if constexpr (sm::is_described<T>) {
            sm::for_each_option<T>([&](const auto& option) {
                if (!sm::disabled_by(value, option)) {
                    visit(value.*option.member, option,
                          path + (path.empty() ? "" : ".") + std::string{option.name});
                }
            });
        } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, sm::range>) {
            if (info.least != INT_MIN) {
                T wrong = value;
                if constexpr (std::is_integral_v<T>) {
                    wrong = static_cast<T>(info.least - 1);
                } else {
                    wrong.low = info.least - 1;
                }
                spoil(value, wrong, path);
            }
        }
    }
};

template <class Options, class Generate>
void check_paths(const char* text, Generate generate) {
    Options options = *sm::from_json<Options>(text);
    spoiler each{[&] {
        const auto made = generate(options, sm::rng{1});
        return made ? std::nullopt : std::optional<sm::error>{made.error()};
    }};
    REQUIRE_FALSE(each.generate().has_value());
    each.visit(options, {}, "");
    CHECK(each.spoiled >= 3);
}

} // namespace

TEST_CASE("Each generator blames the option that is out of range") {
    check_paths<sm::staircase_options>(
        R"({"stages": [{"items": ["coin"]}, {"first_row": 9, "turn_chance": 0.5}]})",
        [](const auto& options, sm::rng /*unused*/) { return sm::staircase::create(options); });
    check_paths<sm::room_map_options>(
        R"({"preset": "deckbuilder", "kinds": {"altar": {"per_map": 1}}, "rules": [
            {"type": "count", "kinds": "shop", "visits": [0, 3]}, {"type": "apart", "kinds": "shop", "limit": 3},
            {"type": "meter", "amounts": {"elite": 1}, "limit": 4}]})",
        [](const auto& options, sm::rng rng) { return sm::generate_room_map(options, rng); });
    for (const char* text : {R"({"preset": "dungeon"})", R"({"preset": "cave"})",
                             R"({"exit": {"place": "at_least", "steps": 3},
                                 "kinds": {"wall": {"density": 0.1}, "sign": {"variant_weights": 1}}})"}) {
        check_paths<sm::board_options>(
            text, [](const auto& options, sm::rng rng) { return sm::generate_board(options, rng); });
    }
    const char* items = R"({"items": ["#", "##"], "max_steps": 9999})";
    check_paths<sm::packing_options>(
        items, [](const auto& job, sm::rng /*unused*/) { return sm::pack_all(job.region, job.items, job); });
    check_paths<sm::packing_options>(
        items, [](const auto& job, sm::rng /*unused*/) { return sm::pack_best(job.region, job.items, job); });
    check_paths<sm::tiling_options>(R"({"max_steps": 99999})", [](const auto& job, sm::rng rng) {
        return sm::random_tiling(job.region, job.pieces, rng, job);
    });
    for (const char* text : {R"({"max_steps": 99999})", R"({"sizes": [12, 12, 12]})"}) {
        check_paths<sm::puzzle_options>(
            text, [](const auto& options, sm::rng rng) { return sm::generate_puzzle(options, rng); });
    }
}
