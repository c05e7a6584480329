#pragma once

#include <string_view>

namespace mark1 {

/// What parts the cells in the first lines of a table: a tab, a semicolon, a bar, a comma or
/// spaces.
char delimiter_of(std::string_view lines);

} // namespace mark1
