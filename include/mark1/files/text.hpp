#pragma once

#include "mark1/support/steps.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace mark1 {

/// The text in a file's bytes, less any byte-order mark. Throws, naming `source`, unless it is
/// UTF-8.
std::string_view as_text(std::string_view bytes, const std::string& source);
/// The same. On the way, `survey` sees all of the text, some whole lines at a time.
Steps<std::string_view> as_text_in_steps(std::string_view bytes, std::string source,
                                         std::function<void(std::string_view)> survey);

std::string_view without_byte_order_mark(std::string_view bytes);

std::string_view trimmed(std::string_view text);

/// Takes the first line off `text`, however it ends, and returns it without its ending.
std::string_view take_line(std::string_view& text);

/// Takes off the empty lines at its start, quickly, and returns how many they were.
std::int64_t take_empty_lines(std::string_view& text);
/// Takes off as many whole lines as suit one step, with their endings.
std::string_view take_some_lines(std::string_view& text);
/// The lines that are not empty. It is quick, so that a limit can be checked before any is read.
std::int64_t count_lines(std::string_view text);

/// With each accent joined to its letter. A Mac writes the two apart in the names of files.
std::string composed(std::string_view text);
/// Composed and in lower case, to compare names by.
std::string folded(std::string_view text);
std::string in_capitals(const std::string& text);
/// No longer than suits a message.
std::string abridged(std::string_view text);

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr bool is_control(char32_t letter) {
    return letter < U' ' || (letter >= 0x7f && letter < 0xa0);
}

/// These two leave out what is not valid.
std::u32string to_code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view letters);

} // namespace mark1
