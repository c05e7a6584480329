#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/support/progress.hpp"

#include <string_view>

namespace mark1 {

/// Reads the text format that a teacher can type; docs/formats.md describes it.
/// Errors name `source` and the line.
CardSet parse_patterns(std::string_view bytes, const std::string& source,
                       const Progress& progress = unwatched);

/// The reverse, in four shades.
std::string patterns_text(const CardSet& set);

/// A text that holds one pattern, with or without a class name.
Picture parse_pattern(std::string_view bytes, const std::string& source);

} // namespace mark1
