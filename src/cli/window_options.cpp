#include "mark1/cli/window_options.hpp"

#include "mark1/cli/report.hpp"
#include "mark1/hosts/desktop/display.hpp"

#include <sstream>

namespace mark1::cli {

void declare_window(Arguments& arguments) {
    arguments.option("size", "WxH", "the window's size, such as 1920x1080")
        .flag("fullscreen", "fill the screen")
        .option("language", "en|sv|sk",
                "or a language that you have added (default: the system's)");
}

ui::WindowOptions window_from(const Arguments& arguments) {
    ui::WindowOptions options{.fullscreen = arguments.has("fullscreen")};
    if (const auto given = arguments.text("size")) {
        std::istringstream text(*given);
        ui::PixelSize& size = options.size.emplace();
        char by = 0;
        text >> size.width >> by >> size.height;
        if (!text || !text.eof() || (by != 'x' && by != 'X') || size.width < 640 ||
            size.height < 480 || std::max(size.width, size.height) > 7680) {
            throw UsageError("--size takes WIDTHxHEIGHT, from 640x480 to 7680x7680, not “" +
                             *given + "”");
        }
    }
    return options;
}

std::string language_from(const Arguments& arguments) {
    return arguments.choice("language", Catalogue::languages())
        .value_or(Catalogue::system_language());
}

int run_app(ui::App& app, Streams streams) {
    if (const auto trouble = app.run()) {
        complain(streams.err, trouble->english());
    }
    return 0;
}

void require_display() {
    if (!ui::display_available()) {
        throw std::runtime_error("this needs a display, and there is none");
    }
}

} // namespace mark1::cli
