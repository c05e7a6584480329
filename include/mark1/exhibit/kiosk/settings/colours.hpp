#pragma once

#include "mark1/files/pictures/raster.hpp"

// Fits a museum's colours to the kiosk's screen, so that all can be seen and read.

namespace mark1 {

/// Red, green and blue.
using Rgb = std::array<std::uint8_t, 3>;

/// From "#f0a030" or "fa3". Anything else is a `UsageError`.
Rgb colour_from(const std::string& text);
std::string colour_code(Rgb colour);

/// The colour, made lighter if dark text on it would have a contrast under 4.5 to 1.
Rgb readable_accent(Rgb colour);

/// A logo in black or grey becomes pale. One with other dark colours keeps them, on a plate.
Raster logo_for_dark_ground(Raster logo);

} // namespace mark1
