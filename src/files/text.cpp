#include "mark1/files/text.hpp"

#include "mark1/support/message.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/locale/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <boost/locale/generator.hpp>

#include <algorithm>
#include <locale>

namespace mark1 {

namespace {

using boost::locale::conv::utf_to_utf;

/// Plain names come by the million, and need not wait for the Unicode tables.
bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) >= 0; });
}

const std::locale& unicode() {
    static const std::locale locale = boost::locale::generator()("en_US.UTF-8");
    return locale;
}

} // namespace

std::string_view as_text(std::string_view bytes, const std::string& source) {
    const auto not_plain = [](char byte) { return static_cast<signed char>(byte) <= 0; };
    for (const auto* next = bytes.begin();
         (next = std::find_if(next, bytes.end(), not_plain)) != bytes.end();) {
        const auto letter = boost::locale::utf::utf_traits<char>::decode(next, bytes.end());
        if (letter == 0 || !boost::locale::utf::is_valid_codepoint(letter)) {
            throw InputError(
                message("{1}: is not UTF-8 text; if it is text, save it as UTF-8", source));
        }
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::int64_t count_lines(std::string_view text) {
    const auto is_break = [](char byte) {
        return static_cast<int>(byte == '\n') + static_cast<int>(byte == '\r');
    };
    std::int64_t lines = text.empty() ? 0 : 1 - is_break(text.front());
    for (std::size_t at = 1; at < text.size(); ++at) {
        lines += static_cast<int>(is_break(text[at - 1]) > is_break(text[at]));
    }
    return lines;
}

std::string composed(std::string_view text) {
    return is_ascii(text)
               ? std::string(text)
               : boost::locale::normalize(std::string(text), boost::locale::norm_nfc, unicode());
}

std::string folded(std::string_view text) {
    return is_ascii(text) ? boost::to_lower_copy(std::string(text), std::locale::classic())
                          : boost::locale::fold_case(composed(text), unicode());
}

std::string in_capitals(const std::string& text) {
    return is_ascii(text) ? boost::to_upper_copy(text, std::locale::classic())
                          : boost::locale::to_upper(text, unicode());
}

std::string abridged(std::string_view text) {
    constexpr std::size_t longest = 60;
    return text.size() <= longest ? std::string(text)
                                  : to_utf8(to_letters(text.substr(0, longest))) + "…";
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
