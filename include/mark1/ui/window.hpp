#pragma once

#include "mark1/ui/console/screen.hpp"

#include <memory>

namespace mark1::ui {

struct WindowOptions {
    std::optional<PixelSize> size; ///< By default, most of the screen.
    bool fullscreen = false;
    bool muted = false;
    std::string language = "en";
};

/// The console in a window. Check `display_available()` first.
class ConsoleWindow {
public:
    ConsoleWindow(Console& console, const WindowOptions& options);
    ~ConsoleWindow();

    /// Until the window is closed.
    void run();

    /// Takes the input, lets time pass, and shows what has changed. Returns whether anything had.
    bool frame();
    /// Says that the console has been changed from outside the window.
    void refresh();
    /// Sleeps until the next frame is due.
    void pace();

    [[nodiscard]] ConsoleScreen& screen();
    /// Where a point of the layout is on the desktop.
    [[nodiscard]] Point on_desktop(Point point) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mark1::ui
