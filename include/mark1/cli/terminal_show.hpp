#pragma once

#include "mark1/exhibit/console/console.hpp"

#include <iosfwd>

namespace mark1::cli {

/// The console for a computer with no display: the machine trains itself, drawn in text.
/// A terminal sees it move; anything else gets the first and the last picture.
void show_in_terminal(Console& console, std::ostream& out);

} // namespace mark1::cli
