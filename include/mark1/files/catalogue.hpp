#pragma once

#include "mark1/files/disk.hpp"

#include <locale>

namespace mark1 {

/// Puts messages into one language, from a gettext catalogue. It needs no system locale.
class Catalogue {
public:
    /// Reads `folder`/LANGUAGE/LC_MESSAGES/mark1.mo. What that lacks stays in English.
    explicit Catalogue(const std::string& language = "en", const Path& folder = usual_folder());

    static Path usual_folder() { return assets_folder() / "translations"; }
    /// English, and each language that has a catalogue.
    static std::vector<std::string> languages(const Path& folder = usual_folder());

    std::string operator()(const Message& words) const;

private:
    std::locale locale_;
};

} // namespace mark1
