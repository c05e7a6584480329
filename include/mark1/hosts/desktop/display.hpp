#pragma once

#include "mark1/support/platform.hpp"

// What SFML leaves to the desktop. This is for X11 and systemd.

namespace mark1::ui {

/// SFML aborts when there is no display, so ask first.
bool display_available();

/// Lets dead keys compose letters such as ô. Call it before a window opens.
void enable_composed_letters();

/// For a program that runs for years: feeds systemd's watchdog, if there is one, holds off the
/// screen saver, and gives freed memory back to the system.
void report_alive();

} // namespace mark1::ui
