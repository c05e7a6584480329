#pragma once

#include "mark1/exhibit/documents/outputs.hpp"

namespace mark1::ui {

/// Draws the console with no window, for pictures and films. It still needs a display.
Studio open_studio(const std::string& language);

} // namespace mark1::ui
