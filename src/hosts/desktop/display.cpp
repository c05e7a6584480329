#include "mark1/hosts/desktop/display.hpp"

#include <X11/Xlib.h>
#include <systemd/sd-daemon.h>

#include <clocale>

namespace mark1::ui {

bool display_available() {
    Display* display = XOpenDisplay(nullptr);
    if (display != nullptr) {
        XCloseDisplay(display);
    }
    return display != nullptr;
}

void enable_composed_letters() {
    // X needs a UTF-8 locale for this, and the user's own may be plain "C" or not installed.
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

void report_alive() {
    sd_notify(0, "WATCHDOG=1");
    return_freed_memory();
    static Display* const display = XOpenDisplay(nullptr);
    if (display != nullptr) {
        XResetScreenSaver(display);
        XFlush(display);
    }
}

} // namespace mark1::ui
