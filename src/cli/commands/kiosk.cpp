#include "mark1/cli/commands.hpp"

#include "mark1/cli/report.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"

#include <ostream>

namespace mark1::cli {
namespace {

void declare_kiosk(Arguments& arguments) {
    arguments.option("config", "FILE", "a settings file, with the same names as these flags")
        .flag("check", "only check the settings");
    for (const auto& [name, value_name, help] : kiosk_options()) {
        arguments.option(name, value_name, help);
    }
    declare_window(arguments);
}

KioskFlags kiosk_flags(const Arguments& arguments) {
    KioskFlags flags;
    const auto take = [&](const char* name) {
        if (const auto value = arguments.text(name)) {
            flags[name] = *value;
        }
    };
    take("language");
    for (const KioskOption& option : kiosk_options()) {
        take(option.name);
    }
    return flags;
}

int run_kiosk(const Arguments& arguments, Streams streams) {
    desktop::WindowOptions options = window_from(arguments);
    options.fullscreen = options.fullscreen || !options.size;
    options.unattended = true;
    const auto file = arguments.text("config");
    if (arguments.has("check")) {
        if (kiosk_settings(kiosk_flags(arguments), file ? read_file(*file) : "", file.value_or(""))
                .pin.empty()) {
            complain(streams.err, "warning: no PIN is set, so staff cannot open their page, and "
                                  "can leave only by SIGTERM");
        }
        streams.out << "The settings are good.\n";
        return 0;
    }

    desktop::ThreadRunner runner;
    App app(
        runner, state_folder(),
        settings_with_fallback(kiosk_flags(arguments), file, KioskMode::folder_in(state_folder())));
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
