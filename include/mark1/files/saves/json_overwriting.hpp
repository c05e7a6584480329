#pragma once

#include "mark1/files/saves/json_field.hpp"

namespace mark1 {

/// Parses `text` into the memory of a tree that had much the same shape. For a long list of like
/// items, that is three times as fast as a new tree for each.
///
/// False, with `tree` spoilt, if the text is anything but an object of whole numbers and lists of
/// them.
bool parse_over(Json& tree, std::string_view text);

} // namespace mark1
