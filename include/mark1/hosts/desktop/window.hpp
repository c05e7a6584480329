#pragma once

#include "mark1/app/app.hpp"

#include <memory>

namespace mark1::desktop {

struct WindowOptions {
    std::optional<ui::PixelSize> size{}; ///< By default, most of the screen.
    bool fullscreen = false;
    bool unattended = false; ///< No cursor and no closing it; it reports that it is alive.
};

/// Shows the program, and gives it the input and the time.
class Window {
public:
    /// Throws if there is no display, or it lacks something.
    Window(App& app, const WindowOptions& options);
    ~Window();

    [[nodiscard]] bool is_open() const;
    /// Takes the input, lets time pass, and shows what has changed. Returns whether anything had.
    /// Throws if the X server has refused something.
    bool frame();
    /// Sleeps until the next frame is due.
    void pace();

    /// Where its top left corner is on the desktop.
    [[nodiscard]] Point corner() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mark1::desktop
