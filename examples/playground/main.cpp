// The playground's one entry point: JSON from the page in; controls, a picture and a C++ program out.

#include "board_tab.hpp"
#include "packing_tab.hpp"
#include "room_map_tab.hpp"
#include "staircase_tab.hpp"

namespace playground {
namespace {

std::string program(const std::string& header, const std::string& body) {
    std::ostringstream code;
    code << "// Made with the seedmason playground. Build it with: c++ -std=c++17 -I<seedmason>/include\n\n"
         << "#include <seedmason/" << header << ".hpp>\n"
         << "#include <seedmason/render/" << header << ".hpp>\n\n"
         << "#include <fstream>\n#include <iostream>\n\n"
         << "namespace sm = seedmason;\n\n"
         << "int main() {\n"
         << body << "\n"
         << "    std::cout << text;\n"
         << "    std::ofstream{\"" << header << ".svg\"} << svg;\n"
         << "}\n";
    return code.str();
}

template <class Tab>
json respond_with(json& request) {
    const auto presets = Tab::presets();
    json reply{{"header", Tab::header}};
    Tab tab = presets.front().second;
    for (const auto& [name, preset] : presets) {
        reply["presets"].push_back(name);
        if (name == text_of(request["preset"])) {
            tab = preset;
        }
    }

    form_output output;
    section<Tab> form{tab, request["values"], output};
    form.field("seed", &Tab::seed, "A number, or any text");
    Tab::describe(form);
    reply["controls"] = form.controls();
    reply["values"] = request["values"];

    drawing out;
    const sm::result<void> made = output.mistake ? *output.mistake : tab.generate(out);
    if (!made) {
        reply["error"] = made.error().message;
        return reply;
    }
    reply.update({{"svg", out.svg},
                  {"summary", out.summary},
                  {"notice", out.notice},
                  {"microseconds", out.microseconds},
                  {"path", out.path},
                  {"choices", out.choices},
                  {"code", program(Tab::header, output.code + '\n' + out.code)}});
    return reply;
}

json respond_to(json request) {
    if (!request.is_object()) {
        return {{"error", "the page sent text that is not valid Unicode; retype it"}};
    }
    const std::string tab = text_of(request["tab"]);
    return tab == "staircase" ? respond_with<staircase_tab>(request)
           : tab == "packing" ? respond_with<packing_tab>(request)
           : tab == "board"   ? respond_with<board_tab>(request)
                              : respond_with<room_map_tab>(request);
}

} // namespace
} // namespace playground

/// The reply is valid until the next call.
extern "C" const char* respond(const char* request) {
    using playground::json;
    static std::string reply;
    reply = playground::respond_to(json::parse(request, nullptr, false))
                .dump(-1, ' ', false, json::error_handler_t::replace);
    return reply.c_str();
}
