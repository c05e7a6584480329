#include "mark1/cli/commands.hpp"
#include "mark1/cli/kiosk_settings.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/hosts/desktop/display.hpp"
#include "mark1/ui/screens/kiosk/screen.hpp"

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
    ui::WindowOptions options = window_from(arguments);
    options.fullscreen = options.fullscreen || !options.size;
    options.locked = true;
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
    const Path folder = state_folder() / "kiosk";
    auto [settings, trouble] = settings_with_fallback(arguments, folder);
    require_display();
    Kiosk kiosk(std::move(settings), DailyCounts(folder / "counts.csv"), trouble);
    if (const auto cause = kiosk.trouble()) {
        complain(streams.err, cause->english());
    }
    ui::Preferences preferences{.language = kiosk.choices().language,
                                .muted = kiosk.settings().volume == 0,
                                .volume = kiosk.settings().volume};
    ui::Window window(options, preferences);
    ui::KioskScreen screen(kiosk, preferences, ui::report_alive);
    window.run([&]() -> ui::Screen& { return screen; });
    return 0;
}

} // namespace

Command kiosk_command() {
    return {"kiosk",       "[--config FILE]", "run as an unattended exhibit", 0, 0,
            declare_kiosk, run_kiosk};
}

} // namespace mark1::cli
