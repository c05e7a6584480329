#include "mark1/files/catalogue.hpp"

#include "mark1/files/folders.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace mark1 {
namespace {

/// Only for xgettext to find: the classes of the bundled sets.
[[maybe_unused]] void list_names(void (*in_context)(const char*, const char*)) {
    in_context("name", "circle");
    in_context("name", "cross");
    in_context("name", "diamond");
    in_context("name", "envelope");
    in_context("name", "fish");
    in_context("name", "horizontal");
    in_context("name", "house");
    in_context("name", "plus");
    in_context("name", "square");
    in_context("name", "star");
    in_context("name", "triangle");
    in_context("name", "umbrella");
    in_context("name", "vertical");
}

Catalogue::Folders with_kiosk_folders(const Catalogue::Folders& folders) {
    Catalogue::Folders all;
    for (const Path& folder : folders) {
        all.insert(all.end(), {folder / "kiosk", folder});
    }
    return all;
}

} // namespace

Catalogue::Catalogue(const std::string& language, const Folders& folders) {
    for (const Path& folder : with_kiosk_folders(folders)) {
        std::error_code ignored;
        if (const Path file = folder / (language + ".mo"); std::filesystem::exists(file, ignored)) {
            layers_.emplace_back(file);
        }
    }
}

Catalogue Catalogue::or_bundled(const std::string& language,
                                const std::function<void(const Message&)>& report) {
    try {
        return Catalogue(language);
    } catch (const std::exception& error) {
        if (report) {
            report(message_of(error));
        }
        return Catalogue(language, {usual_folders().back()});
    }
}

Catalogue::Folders Catalogue::usual_folders() {
    return {data_folder() / "translations", assets_folder() / "translations"};
}

std::vector<std::string> Catalogue::languages(const Folders& folders) {
    std::set<std::string> found;
    for (const Path& folder : folders) {
        std::error_code no_folder;
        for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
            if (entry.path().extension() == ".mo") {
                found.insert(entry.path().stem().string());
            }
        }
    }
    found.erase("en");
    std::vector<std::string> all{"en"};
    all.insert(all.end(), found.begin(), found.end());
    return all;
}

std::vector<std::string> Catalogue::kiosk_languages(const Folders& folders) {
    return languages(with_kiosk_folders(folders));
}

std::string Catalogue::system_language() {
    const auto known = languages();
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') {
            continue;
        }
        std::vector<std::string> wanted;
        for (const std::string& name :
             boost::split(wanted, value, [](char letter) { return letter == ':'; })) {
            for (const char* ends : {".@", "_.@"}) {
                if (std::string code = name.substr(0, name.find_first_of(ends));
                    std::ranges::count(known, code) > 0) {
                    return code;
                }
            }
        }
        if (std::string_view(variable) != "LANGUAGE") {
            break;
        }
    }
    return "en";
}

const char* Catalogue::find(const Message& words, const char* context) const {
    const auto count = words.plural_pattern != nullptr ? std::optional(words.count) : std::nullopt;
    // To gettext, the empty id means the catalogue's own header.
    for (auto layer = layers_.begin(); layer != layers_.end() && !words.empty(); ++layer) {
        if (const char* wording = layer->find(context, words.pattern, count)) {
            return wording;
        }
    }
    return nullptr;
}

std::string Catalogue::in_context(const char* context, const char* english) const {
    const char* wording = find(formula(english), context);
    return wording != nullptr ? wording : english;
}

std::string Catalogue::language_name() const {
    // TRANSLATORS: the name of your language, in your language.
    return in_context("this language", "English");
}

std::string Catalogue::decimal_mark() const {
    return in_context("decimal mark", ".");
}

bool Catalogue::lacks(const Message& words) const {
    const std::string_view pattern = words.pattern;
    const auto two_letters = [](char one, char other) {
        return std::islower(one & 0x7f) != 0 && one > 0 && std::islower(other & 0x7f) != 0 &&
               other > 0;
    };
    return std::ranges::adjacent_find(pattern, two_letters) != pattern.end() &&
           find(words) == nullptr;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as messages hold messages
std::string Catalogue::operator()(const Message& words) const {
    Message local = words;
    for (auto& [text, kind, inner] : local.arguments) {
        if (kind == Argument::Kind::number) {
            boost::replace_all(text, ".", decimal_mark());
        } else if (kind == Argument::Kind::name) {
            text = in_context("name", text.c_str());
        } else if (inner) {
            text = (*this)(*inner);
        }
    }
    const char* wording = find(words);
    return local.fill(wording != nullptr ? wording : words.english_pattern());
}

} // namespace mark1
