#include "mark1/ui/platform.hpp"

#include <X11/Xlib.h>
#include <fcntl.h>
#include <malloc.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include <clocale>
#include <csignal>

namespace mark1::ui {
namespace {

volatile std::sig_atomic_t end_requested = 0;

} // namespace

void catch_requests_to_end() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { end_requested = 1; };
    // A second request ends the program at once.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaction(signal, &action, nullptr);
    }
}

bool asked_to_end() {
    return end_requested != 0;
}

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

void keep_heap_small() {
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
}

void report_alive() {
    sd_notify(0, "WATCHDOG=1");
    malloc_trim(0);
    static Display* const display = XOpenDisplay(nullptr);
    if (display != nullptr) {
        XResetScreenSaver(display);
        XFlush(display);
    }
}

void silently(const std::function<void()>& work) {
    const int original = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(original, STDERR_FILENO);
    close(nowhere);
    close(original);
}

} // namespace mark1::ui
