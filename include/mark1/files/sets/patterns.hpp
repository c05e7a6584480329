#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/support/steps.hpp"

#include <string_view>

// The text format that a teacher can type; docs/formats.md describes it.

namespace mark1 {

/// Errors name `source` and the line.
Steps<CardSet> parse_patterns(std::string_view bytes, std::string source);

/// A text that holds one pattern, with or without a class name.
Picture parse_pattern(std::string_view bytes, const std::string& source);

struct PatternCount {
    std::int64_t patterns = 0;
    bool named = false; ///< A line names a class.
    bool has_author = false;
};
PatternCount count_patterns(std::string_view bytes, const std::string& source);

/// The lines of comment in a text of patterns, but for those that say who drew them.
std::string comments_in(std::string_view text);

/// The ink from one of a pattern's four shades to the next.
constexpr int ink_per_shade = Picture::full_ink / 3;

/// From 0 for paper to 3 for full ink.
constexpr std::uint8_t shade_of(std::uint8_t ink) {
    constexpr int half = ink_per_shade / 2;
    return static_cast<std::uint8_t>(static_cast<int>(ink > half) +
                                     static_cast<int>(ink > ink_per_shade + half) +
                                     static_cast<int>(ink > 2 * ink_per_shade + half));
}

/// The line that names each class. They are read back as just as many classes.
std::vector<std::string> pattern_headings(const std::vector<std::string>& classes);

/// The line that says who drew the patterns below it.
std::string author_line(const Author& author);
void append_pattern(std::string& text, const Picture& picture);

} // namespace mark1
