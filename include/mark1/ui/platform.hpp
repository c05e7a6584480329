#pragma once

#include <functional>

// What SFML leaves to the operating system. This is for Linux with X11.

namespace mark1::ui {

/// SFML aborts when there is no display, so ask first.
bool display_available();

/// Lets dead keys compose letters such as ô. Call it before a window opens.
void enable_composed_letters();

/// From then on, Ctrl+C and SIGTERM let the program save and end, which `asked_to_end` tells it to.
void catch_requests_to_end();
bool asked_to_end();

/// For a program that runs for years: feeds systemd's watchdog, if there is one, holds off the
/// screen saver, and gives freed memory back to the system.
void report_alive();

/// Keeps pictures and the window's buffers out of the heap, where they would leave holes.
void keep_heap_small();

/// Runs `work` with standard error shut, for libraries that write straight to it.
void silently(const std::function<void()>& work);

} // namespace mark1::ui
