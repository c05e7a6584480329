#include "mark1/app/console_mode.hpp"

namespace mark1 {

ConsoleMode::ConsoleMode(TaskRunner& runner, const Path& state_folder, ConsoleStart start)
    : preferences_{.language = start.system_language, .place = start.place},
      kept_preferences_(runner, state_folder / "preferences.json"),
      console_(std::move(start.session)),
      console_screen_(console_, preferences_, state_folder / "autosave"),
      lessons_(preferences_, runner), laboratory_(console_, preferences_, runner) {
    kept_preferences_.recall(preferences_);
    preferences_.language = start.language.value_or(preferences_.language);
    preferences_.muted |= start.muted;
    kept_preferences_.keep(preferences_);
}

ui::Screen& ConsoleMode::screen() {
    if (preferences_.place == ui::Place::console) {
        return console_screen_;
    }
    return preferences_.place == ui::Place::lessons ? static_cast<ui::Screen&>(lessons_)
                                                    : laboratory_;
}

bool ConsoleMode::advance(RealTime time, const WallClock& /*clock*/) {
    kept_preferences_.keep(preferences_);
    if (preferences_.place != ui::Place::console) {
        console_screen_.keep_saving();
    }
    return screen().advance(time);
}

std::optional<Message> ConsoleMode::leave() {
    auto unsaved = console_screen_.leave();
    kept_preferences_.flush(preferences_);
    return unsaved;
}

} // namespace mark1
