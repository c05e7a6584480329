#pragma once

#include "mark1/ui/screens/screen.hpp"

#include <memory>

namespace mark1::ui {

struct WindowOptions {
    std::optional<PixelSize> size{}; ///< By default, most of the screen.
    bool fullscreen = false;
    bool locked = false; ///< No cursor, and no closing it.
};

/// Shows a screen, and gives it the input and the time. Check `display_available()` first.
class Window {
public:
    Window(const WindowOptions& options, const Preferences& preferences);
    ~Window();

    /// Until the window is closed, or the program is told to end.
    /// `current` says which screen is up.
    void run(const std::function<Screen&()>& current);

    /// Takes the input, lets time pass, and shows what has changed. Returns whether anything had.
    bool frame(Screen& screen);
    /// Says that the screen has been changed from outside the window.
    void refresh();
    /// Sleeps until the next frame is due.
    void pace();

    /// Where a point of the layout is on the desktop.
    [[nodiscard]] Point on_desktop(Point point) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mark1::ui
