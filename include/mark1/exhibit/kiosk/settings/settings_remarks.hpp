#pragma once

#include "mark1/support/message.hpp"

#include <functional>

namespace mark1 {

/// What will not be shown as the museum gave it, and why.
struct SettingsRemarks {
    std::function<bool(char32_t)> fonts_have;
    std::string place{}; ///< Starts each remark about the line that is being read.
    std::vector<std::string> all{};

    void add(const char* pattern, const auto&... arguments) {
        all.push_back(place + formula(pattern, arguments...).english());
    }
    /// For its length, and for letters that the fonts lack.
    void check_text(const std::string& words, int longest);
};

} // namespace mark1
