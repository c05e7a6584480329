#include "mark1/ui/screens/console/screen.hpp"

#include "mark1/exhibit/console/narration.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/snapshot.hpp"

#include <thread>

namespace mark1::ui {

ConsoleScreen::ConsoleScreen(Console& console, Preferences& preferences,
                             const std::optional<Path>& autosaves)
    : console_(console), preferences_(preferences),
      file_dialog_(
          console, [&preferences] { return open_studio(preferences.language)(); },
          autosaves.value_or(".")) {
    if (autosaves) {
        autosave_.emplace(*autosaves);
        last_work_ = console.session().untaught() && console.session().deck.size() == 0
                         ? autosave_->latest()
                         : std::nullopt;
    }
}

bool ConsoleScreen::advance(RealTime time) {
    const bool working = file_dialog_.step() == FileDialog::Step::working;
    file_dialog_.poll();
    // A demonstration that nobody has touched is not work.
    const auto trouble = autosave_ && used() ? autosave_->advance(console_, time) : std::nullopt;
    if (trouble) {
        console_.announce(*trouble);
    }
    const bool running = console_.busy() && file_dialog_.step() == FileDialog::Step::closed;
    if (running) {
        console_.advance(time);
    }
    return running || working || trouble;
}

void ConsoleScreen::keep_saving() {
    if (autosave_ && used()) {
        autosave_->advance(console_, std::chrono::seconds{1});
    }
}

SoundState ConsoleScreen::sound() const {
    return SoundState::of(console_.machine_in_view(),
                          console_.motors_running() &&
                              file_dialog_.step() == FileDialog::Step::closed);
}

std::optional<Message> ConsoleScreen::leave() {
    controls().finish_typing();
    // A file that is being written was asked for, so it is finished.
    while (file_dialog_.step() == FileDialog::Step::working &&
           std::holds_alternative<Output>(file_dialog_.task())) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
        file_dialog_.poll();
    }
    return autosave_ && used() ? autosave_->flush(console_) : std::nullopt;
}

void ConsoleScreen::draw_top_bar(const Scene& scene, Rect bar) {
    const Grid keys{bar.cut_right(786, theme::gap).inset(0, 12), 8, 1, 6};
    title_bar(scene.canvas, bar, message("Cornell Aeronautical Laboratory, 1960"));
    key(scene, "lessons", keys[0], message("Lessons"),
        [this] { preferences_.place = Place::lessons; });
    key(scene, "laboratory", keys[1], message("Laboratory"),
        [this] { preferences_.place = Place::laboratory; });
    key(scene, "file", keys[2], message("File"), [this] { file_dialog_.open_menu(); });
    key(scene, "undo", keys[3], message("Undo"), scene.action(&Console::undo),
        {.enabled = console_.can_undo()});
    key(scene, "sound", keys[4], preferences_.muted ? message("Sound: off") : message("Sound: on"),
        [this] { shortcut(U'm'); });
    language_key(scene, keys[5], preferences_.language);
    key(scene, "help", keys[6], message("Help"), [this] { view_.help = true; });
    key(scene, "drawer", keys[7], message("More…"), scene.action(&View::toggle_drawer),
        {.lit = view_.drawer_open});
}

void ConsoleScreen::draw_sentence(const Scene& scene, Rect bar) {
    if (last_work_ && console_.revision() == 0) {
        key(scene, "last work", bar.cut_right(260, theme::padding).inset(0, 17),
            message("Go on with your last work"),
            [this] { file_dialog_.read(Input::earlier_work, last_work_.value_or("")); },
            {.lit = true});
    }
    scene.canvas.text(bar.inset(theme::padding, 4), narrate(console_, scene.machine),
                      theme::sentence);
}

void ConsoleScreen::draw(Canvas& canvas) {
    const Machine machine = console_.machine_in_view();
    view_.forget_units_from(machine.plugboard().size());
    controls().clear();
    pictures_.sweep();
    const Scene scene{{canvas, controls()}, console_, view_, pictures_, machine};

    Rect area = room(canvas);
    const Rect top_bar = area.cut_top(theme::top_bar_height);
    const Rect sentence = area.cut_bottom(80);
    draw_panels(scene, area);
    draw_sentence(scene, sentence);
    draw_top_bar(scene, top_bar);
    if (view_.help) {
        draw_help(scene);
    }
    draw_file_dialog(scene, file_dialog_);
    show_focus(scene);
}

std::array<Rect, 3> draw_panels(const Scene& scene, Rect area) {
    const bool narrow = area.width < 1320;
    const Rect card_panel = area.cut_left(narrow ? 316 : 330, theme::seam);
    draw_card_panel(scene, card_panel);
    draw_plugboard(scene, area.cut_left(narrow ? 80 : 98, theme::seam));
    const Rect teach_panel = area.cut_right(narrow ? 248 : 260, theme::seam);
    draw_middle_panel(scene, area);
    draw_teach_panel(scene, teach_panel);
    return {card_panel, area, teach_panel};
}

} // namespace mark1::ui
