#pragma once

#include "mark1/exhibit/documents/outputs.hpp"

namespace mark1::ui {

/// Draws the console with no window, for pictures and films.
TakeSnapshot console_snapshots(const std::string& language);

} // namespace mark1::ui
