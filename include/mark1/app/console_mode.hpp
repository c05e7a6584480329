#pragma once

#include "mark1/app/kept_preferences.hpp"
#include "mark1/app/mode.hpp"
#include "mark1/exhibit/documents/autosave.hpp"
#include "mark1/ui/screens/console/screen.hpp"
#include "mark1/ui/screens/laboratory/screen.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

namespace mark1 {

struct ConsoleStart {
    Session session = Session::usual();
    ui::Place place = ui::Place::console;
    /// These two hold for this run only.
    std::optional<std::string> language{};
    bool muted = false;
    bool demo = false; ///< It starts training itself.
    /// Until the user has chosen one.
    std::string system_language = "en";
};

/// The console, the lessons and the laboratory, with keys that lead between them.
class ConsoleMode final : public Mode {
public:
    ConsoleMode(TaskRunner& runner, const Path& state_folder, ConsoleStart start);

    [[nodiscard]] ui::Screen& screen() override;
    [[nodiscard]] const ui::Preferences& preferences() const override { return preferences_; }
    bool advance(RealTime time, const WallClock& clock) override;
    [[nodiscard]] std::optional<Message> saving_trouble() const override {
        return autosave_.trouble();
    }
    void offer_webcams(const OpenWebcam& open) override {
        console_screen_.live_card().feed().open_webcam = open;
    }
    void offer_clipboard(const std::function<std::string()>& read) override {
        preferences_.read_clipboard = read;
    }
    void save_now() override;
    std::optional<Message> leave() override;

    void go_to(ui::Place place) { preferences_.place = place; }
    void use_language(std::string language) { preferences_.language = std::move(language); }
    /// The screens then have a key for it.
    void offer_full_screen(std::function<void()> toggle) {
        preferences_.toggle_full_screen = std::move(toggle);
    }

    [[nodiscard]] Console& console() { return console_; }
    [[nodiscard]] const Autosave& autosave() const { return autosave_; }
    [[nodiscard]] ui::ConsoleScreen& console_screen() { return console_screen_; }
    [[nodiscard]] ui::LessonScreen& lessons() { return lessons_; }
    [[nodiscard]] Laboratory& laboratory() { return laboratory_.laboratory(); }

private:
    ui::Preferences preferences_;
    KeptPreferences kept_preferences_;
    Console console_;
    Autosave autosave_;
    ui::ConsoleScreen console_screen_;
    ui::LessonScreen lessons_;
    ui::LaboratoryScreen laboratory_;
};

} // namespace mark1
