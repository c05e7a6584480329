#include "mark1/hosts/desktop/x11/display.hpp"

#include "mark1/files/text.hpp"
#include "mark1/hosts/desktop/x11/connection.hpp"

#include <X11/XKBlib.h>
#include <X11/Xproto.h>
#include <X11/Xutil.h>

#include <array>
#include <clocale>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace mark1::desktop {
namespace {

// Xlib's handlers are for the whole process, SFML's connection too.
std::optional<std::string> first_refusal;
std::function<void(const std::string&)> last_act_of_program;

[[noreturn]] void end_program(const std::string& cause) {
    if (const auto last_act = std::exchange(last_act_of_program, nullptr)) {
        last_act(cause);
    }
    // Destructors would use the connection.
    std::_Exit(EXIT_FAILURE);
}

int note_refusal(Display* display, XErrorEvent* error) {
    std::array<char, 200> text{};
    XGetErrorText(display, error->error_code, text.data(), text.size());
    if (error->request_code == X_CreateWindow) {
        // SFML would wait for that window for ever.
        end_program(std::string("the X server refused to make a window: ") + text.data());
    }
    if (!first_refusal) {
        first_refusal = text.data();
    }
    return 0;
}

bool has_extension(const char* name) {
    int unused = 0;
    return XQueryExtension(x_connection(), name, &unused, &unused, &unused) != 0;
}

} // namespace

Display* x_connection() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

bool display_available() {
    return x_connection() != nullptr;
}

void require_display() {
    if (!display_available()) {
        throw std::runtime_error("this needs a display, and there is none");
    }
    if (const int depth = screen_depth(); depth < 16) {
        throw std::runtime_error(
            "this needs a display with 16-bit colour or more, and this one has " +
            std::to_string(depth) + "-bit");
    }
    if (!has_extension("GLX")) {
        throw std::runtime_error("the X server lacks the GLX extension, without which SFML cannot "
                                 "open a window; start it with +extension GLX");
    }
    XSetErrorHandler(note_refusal);
}

ui::PixelSize screen_size() {
    Screen* screen = XDefaultScreenOfDisplay(x_connection());
    return {XWidthOfScreen(screen), XHeightOfScreen(screen)};
}

int screen_depth() {
    return XDefaultDepth(x_connection(), XDefaultScreen(x_connection()));
}

bool has_randr() {
    return has_extension("RANDR");
}

void hold_off_screen_saver() {
    XResetScreenSaver(x_connection());
    XFlush(x_connection());
}

std::optional<std::string> take_refusal() {
    return std::exchange(first_refusal, std::nullopt);
}

void on_fatal_display_error(std::function<void(const std::string&)> last_act) {
    last_act_of_program = std::move(last_act);
    XSetIOErrorHandler([](Display* /*display*/) -> int {
        end_program("the connection to the X server was lost");
    });
    // Or else a write to the broken connection would end the program before Xlib noticed.
    std::signal(SIGPIPE, SIG_IGN);
}

void enable_composed_letters() {
    // X needs a UTF-8 locale for this, and the user's own may be plain "C" or not installed.
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

std::optional<int> digit_key_of(char32_t letter) {
    constexpr int code_of_key_1 = 10;
    XkbStateRec state{};
    XkbGetState(x_connection(), XkbUseCoreKbd, &state);
    // That round trip has also brought word of any new layout.
    XPending(x_connection());
    for (int digit = 1; digit <= 9; ++digit) {
        XKeyEvent key{};
        key.type = KeyPress;
        key.display = x_connection();
        key.keycode = code_of_key_1 + digit - 1;
        key.state = XkbBuildCoreState(state.locked_mods, state.group);
        std::array<char, 16> text{};
        XLookupString(&key, text.data(), text.size() - 1, nullptr, nullptr);
        if (text.data() == to_utf8({&letter, 1})) {
            return digit;
        }
    }
    return std::nullopt;
}

} // namespace mark1::desktop
