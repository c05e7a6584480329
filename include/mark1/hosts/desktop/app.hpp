#pragma once

#include "mark1/exhibit/documents/autosave.hpp"
#include "mark1/hosts/desktop/display.hpp"
#include "mark1/hosts/desktop/window.hpp"
#include "mark1/ui/screens/console/screen.hpp"
#include "mark1/ui/screens/laboratory/screen.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

namespace mark1::ui {

/// The console, the lessons and the laboratory share one window, with keys that lead between them.
class App {
public:
    App(Console& console, const WindowOptions& options, Preferences preferences)
        : preferences_(std::move(preferences)), window_(options, preferences_),
          autosave_(state_folder() / "autosave", console), console_(console, preferences_, state_folder() / "autosave"),
          lessons_(preferences_, TaskRunner::at_once()),
          laboratory_(console, preferences_, TaskRunner::at_once()) {}

    [[nodiscard]] LessonScreen& lessons() { return lessons_; }
    [[nodiscard]] Laboratory& laboratory() { return laboratory_.laboratory(); }

    /// Runs until the window closes. Returns the cause if the work could not be saved.
    std::optional<Message> run();

private:
    Preferences preferences_;
    Window window_;
    Autosave autosave_;
    ConsoleScreen console_;
    LessonScreen lessons_;
    LaboratoryScreen laboratory_;
};

} // namespace mark1::ui
