#include "mark1/cli/commands.hpp"

#include "mark1/cli/report.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/files/folders.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/ui/paint/fonts.hpp"

#include <algorithm>
#include <ostream>

namespace mark1::cli {
namespace {

void declare_kiosk(Arguments& arguments) {
    arguments.option("config", "FILE", "a settings file, with the same names as these flags")
        .flag("check", "only check the settings, and say what would not be shown");
    for (const auto& [name, value_name, help] : kiosk_options()) {
        arguments.option(name, value_name, help);
    }
    declare_window(arguments);
}

KioskFlags kiosk_flags(const Arguments& arguments) {
    KioskFlags flags;
    for (const std::string& name : arguments.given()) {
        if (name == "language" || name.find('.') != std::string::npos ||
            std::ranges::count(kiosk_options(), name, &KioskOption::name) > 0) {
            flags[name] = arguments.text(name.c_str()).value_or("");
        }
    }
    return flags;
}

void check_kiosk(const KioskFlags& flags, const std::optional<std::string>& file, Streams streams) {
    const ui::Fonts fonts;
    const KioskCheck check =
        check_kiosk_settings(flags, file ? read_file(*file) : "", file.value_or(""),
                             [&](char32_t letter) { return fonts.have(letter); });
    for (const std::string& remark : check.remarks) {
        complain(streams.err, "warning: " + remark);
    }
    if (check.settings.pin.empty()) {
        complain(streams.err, "warning: no PIN is set, so staff cannot open their page, and "
                              "can leave only by SIGTERM");
    }
    streams.out << (check.remarks.empty()
                        ? "The settings are good.\n"
                        : "The settings can be used, but not all would be shown as given.\n");
}

int run_kiosk(const Arguments& arguments, Streams streams) {
    desktop::WindowOptions options = window_from(arguments);
    options.fullscreen = options.fullscreen || !options.size;
    options.unattended = true;
    const auto file = arguments.text("config");
    if (arguments.has("check")) {
        check_kiosk(kiosk_flags(arguments), file, streams);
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
