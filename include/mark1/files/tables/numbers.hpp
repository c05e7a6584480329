#pragma once

#include <optional>
#include <string_view>

namespace mark1 {

/// Empty, or one of the ways in which people and programs write "no value".
bool is_missing(std::string_view cell);

/// Reads a number whose decimal mark is `mark`: '.' or ','. The other one, a space or an
/// apostrophe may stand between groups of three digits.
std::optional<double> parse_number(std::string_view cell, char mark);

} // namespace mark1
