// tests/engines/run gives the schemas to a validator.

#include "../support/test.hpp"
#include "files.hpp"

#include <seedmason/json.hpp>

#include <fstream>
#include <sstream>

namespace {

std::string schema_path(const std::string& name) {
    return SEEDMASON_FIXTURES "/../../docs/schemas/" + name + ".json";
}

} // namespace

TEST_CASE("The shipped schemas are current") {
    json_files::for_each_format([](const char* name, const auto& defaults) {
        std::ostringstream shipped;
        shipped << std::ifstream{schema_path(name)}.rdbuf();
        INFO("Rewrite " << name << ".json with: build/tests/tests/json_test '[record]'");
        const bool is_current = shipped.str() == seedmason::json_schema<std::decay_t<decltype(defaults)>>();
        CHECK(is_current);
    });
}

TEST_CASE("Rewrite the shipped schemas", "[.record]") {
    json_files::for_each_format([](const char* name, const auto& defaults) {
        std::ofstream file{schema_path(name), std::ios::binary};
        file << seedmason::json_schema<std::decay_t<decltype(defaults)>>() << std::flush;
        CHECK(file.good());
    });
}
