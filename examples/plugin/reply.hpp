#pragma once

#include "extras.hpp"

#include <seedmason/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace plugin {

inline std::string json_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A JSON object that grows key by key. A failure replaces the keys so far.
class reply {
public:
    bool failed() const { return failed_; }

    void add(const std::string& key, std::string json) {
        parts_.push_back((parts_.size() == 1 ? "\"" : ",\"") + key + "\":");
        parts_.push_back(std::move(json));
    }

    void fail(const sm::error& cause) {
        failed_ = true;
        parts_.resize(1);
        add("error", sm::to_json(cause));
    }

    void refuse_extra(sm::errc code, const std::string& extra, const std::string& why) {
        fail({code, "extras." + extra + ": " + why, "extras." + extra});
    }

    /// Whether `outcome` succeeded. If not, the reply is its error.
    template <class T>
    bool accept(const sm::result<T>& outcome) {
        if (!outcome) {
            fail(outcome.error());
        }
        return outcome.has_value();
    }

    /// The text, for the host to free, or null when memory ran out. A large result is copied only this once.
    char* joined() const {
        std::size_t size = sizeof "}";
        for (const std::string& part : parts_) {
            size += part.size();
        }
        char* const text = static_cast<char*>(std::malloc(size));
        if (text != nullptr) {
            char* end = text;
            for (const std::string& part : parts_) {
                end = std::copy(part.begin(), part.end(), end);
            }
            std::copy_n("}", sizeof "}", end);
        }
        return text;
    }

private:
    std::vector<std::string> parts_{"{"};
    bool failed_ = false;
};

} // namespace plugin
