#include "mark1/files/mo_file.hpp"

#include <boost/locale/gnu_gettext.hpp>

#include <locale>

namespace mark1 {

struct MoFile::Entries {
    std::locale locale;
};

MoFile::MoFile(const Path& file) {
    const std::string bytes = read_file(file);
    boost::locale::gnu_gettext::messages_info where;
    where.language = "any";
    where.encoding = "UTF-8";
    where.paths.emplace_back();
    where.domains.emplace_back("mark1");
    where.callback = [&](const std::string&, const std::string&) {
        return std::vector(bytes.begin(), bytes.end());
    };
    try {
        entries_ = std::make_shared<const Entries>(
            Entries{{std::locale::classic(),
                     boost::locale::gnu_gettext::create_messages_facet<char>(where)}});
    } catch (const std::runtime_error& error) {
        throw InputError(
            message("{1}: is not a gettext catalogue: {2}", file.string(), error.what()));
    }
}

const char* MoFile::find(const char* context, const char* id, std::optional<int> count) const {
    const auto& entries = std::use_facet<boost::locale::message_format<char>>(entries_->locale);
    return count ? entries.get(0, context, id, *count) : entries.get(0, context, id);
}

} // namespace mark1
