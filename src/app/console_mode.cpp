#include "mark1/app/console_mode.hpp"

namespace mark1 {

namespace {

Console starting_console(Session session, bool demo, TaskRunner& runner) {
    Console console(std::move(session), runner);
    if (demo) {
        console.toggle_practice();
    }
    return console;
}

} // namespace

ConsoleMode::ConsoleMode(TaskRunner& runner, const Path& state_folder, ConsoleStart start)
    : preferences_{.language = start.system_language, .place = start.place},
      kept_preferences_(runner, state_folder / "preferences.json"),
      console_(starting_console(std::move(start.session), start.demo, runner)),
      autosave_(state_folder / "autosave", console_),
      console_screen_(console_, preferences_, state_folder / "autosave"),
      lessons_(preferences_, runner),
      laboratory_(console_, console_screen_.file_dialog(), preferences_, runner) {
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
        console_screen_.live_card().switch_off();
    }
    if (preferences_.place != ui::Place::console && console_.busy()) {
        // Its motors wait, but what was asked of it is still committed.
        console_.advance(RealTime{0});
    }
    // First, so that the work is saved even if the screen keeps failing.
    const bool warning_changed = autosave_.advance(time);
    return screen().advance(time) || warning_changed;
}

void ConsoleMode::save_now() {
    autosave_.flush();
    kept_preferences_.flush(preferences_);
}

std::optional<Message> ConsoleMode::leave() {
    auto unwritten = console_screen_.file_dialog().finish_writing();
    save_now();
    if (const auto& cause = autosave_.trouble()) {
        const Message unsaved = message("Your last work could not be saved. {1}", *cause);
        return unwritten ? formula("{1} {2}", *unwritten, unsaved) : unsaved;
    }
    return unwritten;
}

} // namespace mark1
