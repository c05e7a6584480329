#include "mark1/cli/commands.hpp"
#include "mark1/cli/kiosk_settings.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"

#include <ostream>

namespace mark1::cli {
namespace {

void declare_kiosk(Arguments& arguments) {
    arguments.option("config", "FILE", "a settings file, with the same names as these flags")
        .flag("check", "only check the settings");
    declare_kiosk_settings(arguments);
    declare_window(arguments);
}

int run_kiosk(const Arguments& arguments, Streams streams) {
    desktop::WindowOptions options = window_from(arguments);
    options.fullscreen = options.fullscreen || !options.size;
    options.unattended = true;
    if (arguments.has("check")) {
        const auto file = arguments.text("config");
        if (kiosk_settings(arguments, file ? read_file(*file) : "", file.value_or(""))
                .pin.empty()) {
            complain(streams.err, "warning: no PIN is set, so staff cannot open their page, and "
                                  "can leave only by SIGTERM");
        }
        streams.out << "The settings are good.\n";
        return 0;
    }
    auto [settings, trouble] =
        settings_with_fallback(arguments, KioskMode::folder_in(state_folder()));
    desktop::ThreadRunner runner;
    App app(runner, state_folder(), KioskStart{std::move(settings), trouble});
    if (const auto cause = app.kiosk().trouble()) {
        complain(streams.err, cause->english());
    }
    return run_app(app, options, streams);
}

} // namespace

Command kiosk_command() {
    return {"kiosk",       "[--config FILE]", "run as an unattended exhibit", 0, 0,
            declare_kiosk, run_kiosk};
}

} // namespace mark1::cli
