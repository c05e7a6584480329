#include "mark1/files/catalogue.hpp"

#include <boost/locale/gnu_gettext.hpp>

#include <algorithm>

namespace mark1 {

Catalogue::Catalogue(const std::string& language, const Path& folder) {
    boost::locale::gnu_gettext::messages_info where;
    where.language = language;
    where.encoding = "UTF-8";
    where.paths.push_back(folder.string());
    where.domains.emplace_back("mark1");
    locale_ = std::locale(std::locale::classic(),
                          boost::locale::gnu_gettext::create_messages_facet<char>(where));
}

std::vector<std::string> Catalogue::languages(const Path& folder) {
    std::vector<std::string> found{"en"};
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
        const std::string language = entry.path().filename().string();
        if (std::filesystem::exists(entry.path() / "LC_MESSAGES" / "mark1.mo") &&
            language != "en") {
            found.push_back(language);
        }
    }
    std::sort(found.begin() + 1, found.end());
    return found;
}

std::string Catalogue::operator()(const Message& words) const {
    // To gettext, the empty id means the catalogue's own header.
    if (*words.pattern == '\0') {
        return {};
    }
    const auto& entries = std::use_facet<boost::locale::message_format<char>>(locale_);
    const char* wording = words.plural_pattern != nullptr
                              ? entries.get(0, nullptr, words.pattern, words.count)
                              : entries.get(0, nullptr, words.pattern);
    return wording != nullptr ? words.fill(wording) : words.english();
}

} // namespace mark1
