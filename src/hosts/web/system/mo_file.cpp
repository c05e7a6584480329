// Boost.Locale does not compile for the browser, but its C library has gettext.

#include "mark1/files/mo_file.hpp"

#include <libintl.h>

#include <clocale>

namespace mark1 {

struct MoFile::Entries {
    std::string domain;
};

MoFile::MoFile(const Path& file)
    : entries_(std::make_shared<const Entries>(Entries{file.stem().string()})) {
    // Each language is a domain of one made-up locale, so that several can be in use at once.
    const Path folder = "/locales/any/LC_MESSAGES";
    std::filesystem::create_directories(folder);
    std::filesystem::copy_file(file, folder / file.filename(),
                               std::filesystem::copy_options::skip_existing);
    std::setlocale(LC_MESSAGES, "any");
    bindtextdomain(entries_->domain.c_str(), "/locales");
}

const char* MoFile::find(const char* context, const char* id, std::optional<int> count) const {
    const std::string key = context == nullptr ? id : std::string(context) + '\4' + id;
    const char* domain = entries_->domain.c_str();
    const char* found =
        count ? dngettext(domain, key.c_str(), key.c_str(), *count) : dgettext(domain, key.c_str());
    return found == key.c_str() ? nullptr : found;
}

} // namespace mark1
