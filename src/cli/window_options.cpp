#include "mark1/cli/window_options.hpp"

#include "mark1/cli/report.hpp"
#include "mark1/hosts/desktop/main_loop.hpp"

#include <sstream>

namespace mark1::cli {

void declare_window(Arguments& arguments) {
    arguments.option("size", "WxH", "the window's size, such as 1920x1080")
        .flag("fullscreen", "fill the screen")
        .option("language", "en|sv|sk",
                "or a language that you have added (default: your last choice, or the system's)");
}

desktop::WindowOptions window_from(const Arguments& arguments) {
    desktop::WindowOptions options{.fullscreen = arguments.has("fullscreen")};
    if (const auto given = arguments.text("size")) {
        std::istringstream text(*given);
        ui::PixelSize& size = options.size.emplace();
        char by = 0;
        text >> size.width >> by >> size.height;
        if (!text || !text.eof() || (by != 'x' && by != 'X') || size.width < 320 ||
            size.height < 480 || std::max(size.width, size.height) > 7680) {
            throw UsageError("--size takes WIDTHxHEIGHT, from 320x480 to 7680x7680, not “" +
                             *given + "”");
        }
    }
    return options;
}

ConsoleStart start_from(const Arguments& arguments, ui::Place place) {
    return {.place = place,
            .language = arguments.choice("language", Catalogue::languages()),
            .system_language = Catalogue::system_language()};
}

int run_app(App& app, const desktop::WindowOptions& options, Streams streams) {
    return desktop::run_in_window(
        app, options, [streams](const std::string& text) { complain(streams.err, text); });
}

} // namespace mark1::cli
