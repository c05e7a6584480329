#include "mark1/files/text.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/other_formats.hpp"
#include "mark1/support/message.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <locale>
#include <memory>

namespace mark1 {

namespace {

/// Plain names come by the million, and need not wait for the Unicode tables.
bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) >= 0; });
}

const utf8proc_uint8_t* unsigned_data(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Takes the first letter off `text`; or else one byte, and returns -1.
std::int32_t take_letter(std::string_view& text) {
    std::int32_t letter = -1;
    const auto length =
        utf8proc_iterate(unsigned_data(text), std::ssize(text.substr(0, 4)), &letter);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? letter : -1;
}

std::string normalised(std::string_view text, int options) {
    const std::string valid = to_utf8(to_code_points(text));
    utf8proc_uint8_t* result = nullptr;
    const auto length =
        utf8proc_map(unsigned_data(valid), std::ssize(valid), &result,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> freed_at_the_end(result, std::free);
    if (length < 0) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

bool is_text(std::string_view bytes) {
    const auto not_plain = [](char byte) { return static_cast<signed char>(byte) <= 0; };
    for (;;) {
        bytes.remove_prefix(std::ranges::find_if(bytes, not_plain) - bytes.begin());
        if (bytes.empty()) {
            return true;
        }
        if (take_letter(bytes) <= 0) {
            return false;
        }
    }
}

} // namespace

std::string_view as_text(std::string_view bytes, const std::string& source) {
    return as_text_in_steps(bytes, source, [](std::string_view /*lines*/) {}).finish();
}

Steps<std::string_view> as_text_in_steps(std::string_view bytes, std::string source,
                                         std::function<void(std::string_view)> survey) {
    bytes = without_byte_order_mark(bytes);
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view lines = take_some_lines(rest);
        if (!is_text(lines)) {
            throw refusal_as_text(bytes, source);
        }
        survey(lines);
        co_yield ShareDone{std::ssize(bytes) - std::ssize(rest), std::ssize(bytes)};
    }
    co_return bytes;
}

std::string_view without_byte_order_mark(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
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
    return is_ascii(text) ? std::string(text) : normalised(text, 0);
}

std::string folded(std::string_view text) {
    return is_ascii(text) ? boost::to_lower_copy(std::string(text), std::locale::classic())
                          : normalised(text, UTF8PROC_CASEFOLD);
}

std::string in_capitals(const std::string& text) {
    std::u32string letters = to_code_points(text);
    for (char32_t& letter : letters) {
        letter = static_cast<char32_t>(utf8proc_toupper(static_cast<std::int32_t>(letter)));
    }
    return to_utf8(letters);
}

std::string abridged(std::string_view text) {
    constexpr std::size_t longest = 60;
    return text.size() <= longest ? std::string(text)
                                  : to_utf8(to_code_points(text.substr(0, longest))) + "…";
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00a0";
    const auto is_space = [](char byte) { return byte == ' ' || byte == '\t'; };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break_space))) {
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    }
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(), std::ranges::find_if(text, [](char letter) {
                                    return letter == '\r' || letter == '\n';
                                }));
    text.remove_prefix(line.size());
    const bool two_bytes = text.size() > 1 && text[0] == '\r' && text[1] == '\n';
    text.remove_prefix(two_bytes ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::int64_t take_empty_lines(std::string_view& text) {
    std::int64_t lines = 0;
    std::size_t length = 0;
    for (char before = '\0'; length < text.size(); before = text[length++]) {
        if (text[length] != '\n' && text[length] != '\r') {
            break;
        }
        lines += static_cast<int>(before != '\r' || text[length] != '\n');
    }
    text.remove_prefix(length);
    return lines;
}

std::string_view take_some_lines(std::string_view& text) {
    const std::string_view all = text;
    text.remove_prefix(std::min(text.size(), bytes_per_step));
    take_line(text);
    return all.substr(0, all.size() - text.size());
}

std::u32string to_code_points(std::string_view utf8) {
    std::u32string letters;
    while (!utf8.empty()) {
        if (const std::int32_t letter = take_letter(utf8); letter >= 0) {
            letters += static_cast<char32_t>(letter);
        }
    }
    return letters;
}

std::string to_utf8(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        if (const auto code = static_cast<std::int32_t>(letter); utf8proc_codepoint_valid(code)) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
        }
    }
    return text;
}

} // namespace mark1
