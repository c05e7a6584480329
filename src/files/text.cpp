#include "mark1/files/text.hpp"

#include "mark1/support/message.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace mark1 {

using boost::locale::conv::utf_to_utf;

std::string_view as_text(std::string_view bytes, const std::string& source) {
    if (utf_to_utf<char>(bytes.data(), bytes.data() + bytes.size()) != bytes ||
        bytes.find('\0') != std::string_view::npos) {
        throw InputError(
            message("{1}: is not UTF-8 text; if it is text, save it as UTF-8", source));
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string_view trimmed(std::string_view text) {
    for (;;) {
        const std::size_t before = text.size();
        for (const std::string_view space : {" ", "\t", "\u00a0"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
        if (text.size() == before) {
            return text;
        }
    }
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(), std::ranges::find_if(text, [](char letter) {
                                    return letter == '\r' || letter == '\n';
                                }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::u32string to_letters(std::string_view utf8) {
    return utf_to_utf<char32_t>(utf8.data(), utf8.data() + utf8.size());
}

std::string to_utf8(std::u32string_view letters) {
    return utf_to_utf<char>(letters.data(), letters.data() + letters.size());
}

} // namespace mark1
