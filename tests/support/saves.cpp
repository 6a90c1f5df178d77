#include "saves.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

namespace {

void hold_numbers_as_doubles(nlohmann::json& value) {
    if (value.is_number()) {
        value = value.get<double>();
    } else if (value.is_structured()) {
        for (nlohmann::json& inner : value) {
            hold_numbers_as_doubles(inner);
        }
    }
}

/// A number has one bit flipped.
template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
bool damage_value(Integer& value, std::size_t way) {
    if (way >= 8 * sizeof value) {
        return false;
    }
    value = static_cast<Integer>(value ^ static_cast<Integer>(1U << way));
    return true;
}

/// A sequence gains an item, loses one, or has one damaged.
template <class Sequence, class Item = typename Sequence::value_type>
bool damage_value(Sequence& items, std::size_t way) {
    if (way == 0) {
        items.push_back(Item{});
        return true;
    }
    if (way == 1 && !items.empty()) {
        items.pop_back();
        return true;
    }
    return way - 2 < items.size() && damage_value(items[way - 2], 0);
}

} // namespace

std::string support::write_fields(const field_table& fields) {
    nlohmann::json json;
    for (const auto& entry : fields) {
        std::visit([&](const auto* field) { json[entry.first] = *field; }, entry.second);
    }
    return json.dump();
}

void support::read_fields(const std::string& json, const field_table& fields) {
    nlohmann::json parsed = nlohmann::json::parse(json);
    hold_numbers_as_doubles(parsed);
    for (const auto& entry : fields) {
        std::visit([&](auto* field) { parsed.at(entry.first).get_to(*field); }, entry.second);
    }
}

std::string support::read_fixture(const std::string& file_name) {
    const std::ifstream file{SEEDMASON_FIXTURES "/" + file_name};
    REQUIRE(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

bool support::damage(field_pointer field, std::size_t way) {
    return std::visit([&](auto* value) { return damage_value(*value, way); }, field);
}
