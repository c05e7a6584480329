#include "mark1/ui/screens/console/screen.hpp"

#include "mark1/exhibit/console/narration.hpp"
#include "mark1/exhibit/documents/autosave_files.hpp"
#include "mark1/ui/screens/console/dialogs/dialogs.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/pupils/pupils.hpp"
#include "mark1/ui/screens/console/snapshot.hpp"

namespace mark1::ui {
namespace {

void undo_key(const Scene& scene, Rect area) {
    key(scene, "undo", area, message("Undo"), scene.action(&Console::undo),
        {.enabled = scene.console.can_undo()});
}

} // namespace

ConsoleScreen::ConsoleScreen(Console& console, Preferences& preferences, const Path& autosaves)
    : console_(console), preferences_(preferences),
      file_dialog_(
          console, [&preferences] { return console_snapshots(preferences.language); }, autosaves) {
    file_dialog_.csv_style = [&preferences] {
        return CsvStyle{Catalogue::or_bundled(preferences.language).decimal_mark() == "," ? ','
                                                                                          : '.'};
    };
    const auto earlier = AutosaveFile::all_in(autosaves);
    if (!earlier.empty() && console.session().untaught() && console.session().deck->size() == 0) {
        last_work_ = earlier.front().path;
    }
}

bool ConsoleScreen::advance(RealTime time) {
    bool changed = file_dialog_.poll();
    changed |= live_card_.advance(time);
    changed |= view_.room.advance(time);
    if (console_.busy()) {
        // The motors wait behind a dialog, where nobody could watch them.
        console_.advance(asks_something() ? RealTime{0} : time);
        changed = true;
    }
    if (view_.middle == MiddleView::mistakes) {
        changed |= unseen_test_.follow(console_.session(), console_.queue().runner());
    }
    if (pupils_) {
        changed |= pupils_->follow(console_.session(), console_.queue().runner());
    }
    return changed;
}

SoundState ConsoleScreen::sound() const {
    return SoundState::of(console_.machine_in_view(),
                          console_.motors_running() && !asks_something());
}

void ConsoleScreen::draw_top_bar(const Scene& scene, Rect bar) {
    full_screen_key(scene, bar, preferences_.toggle_full_screen);
    if (!scene.canvas.narrow()) {
        const Grid keys{bar.cut_right(786, theme::gap).inset(0, 12), 8, 1, 6};
        title_bar(scene.canvas, bar, message("Cornell Aeronautical Laboratory, 1960"));
        draw_program_keys(scene, keys);
        return;
    }
    const Grid keys{bar.cut_right(244, theme::narrow_gap).inset(0, 5), 3, 1, theme::narrow_gap};
    scene.canvas.text(bar.inset(3, 0), message("Mark I Perceptron"), theme::title.sized(17));
    lessons_key(scene, keys[0]);
    undo_key(scene, keys[1]);
    key(scene, "menu", keys[2], message("Menu"), [this] { view_.menu = true; });
    if (view_.menu) {
        draw_program_keys(scene, draw_narrow_menu(scene));
    }
}

void ConsoleScreen::lessons_key(const Scene& scene, Rect area) {
    key(scene, "lessons", area, message("Lessons"),
        leaving_menu([this] { preferences_.place = Place::lessons; }));
}

Action ConsoleScreen::leaving_menu(Action action) {
    return [this, action = std::move(action)] {
        view_.menu = false;
        action();
    };
}

void ConsoleScreen::draw_program_keys(const Scene& scene, const Grid& keys) {
    lessons_key(scene, keys[0]);
    key(scene, "laboratory", keys[1], message("Laboratory"),
        leaving_menu([this] { preferences_.place = Place::laboratory; }));
    key(scene, "file", keys[2], message("File"),
        leaving_menu([this] { file_dialog_.open_menu(); }));
    undo_key(scene, keys[3]);
    key(scene, "sound", keys[4], preferences_.muted ? message("Sound: off") : message("Sound: on"),
        [this] { shortcut(U'm'); });
    language_key(scene, keys[5], preferences_.language);
    key(scene, "help", keys[6], message("Help"), leaving_menu([this] { view_.help = true; }));
    key(scene, "drawer", keys[7], message("More…"), scene.action(&View::toggle_drawer),
        {.lit = view_.drawer_open});
}

Action ConsoleScreen::compare_pupils() {
    return [this] {
        file_dialog_.close();
        console_.announce(std::nullopt);
        pupils_.emplace();
    };
}

void ConsoleScreen::draw_sentence(const Scene& scene, Rect bar) {
    const bool narrow = scene.canvas.narrow();
    const auto cut_key = [&] {
        return narrow ? bar.cut_right(136).inset(0, 7)
                      : bar.cut_right(260, theme::padding).inset(0, 17);
    };
    if (console_.session().authors >= 2) {
        key(scene, "compare pupils", cut_key(), message("Compare pupils"), compare_pupils(),
            {.lit = true});
    } else if (last_work_ && console_.queue().requests() == 0) {
        key(scene, "last work", cut_key(), message("Go on with your last work"),
            [this] { file_dialog_.read(Input::earlier_work, last_work_.value_or("")); },
            {.lit = true});
    }
    scene.canvas.text(narrow ? bar.inset(4, 1) : bar.inset(theme::padding, 4),
                      narrate(console_, scene.machine),
                      theme::sentence.sized(narrow ? 19 : theme::sentence.size).announced());
}

void ConsoleScreen::draw(Canvas& canvas) {
    const Readings readings = Readings::of(console_, view_.middle);
    view_.forget_units_from(readings.machine.plugboard().size());
    view_.menu &= canvas.narrow();

    pictures_.sweep();
    const Scene scene{{canvas, controls()},
                      console_,
                      view_,
                      pictures_,
                      readings,
                      unseen_test_.result_for(console_.session()),
                      &live_card_};

    Rect area = draw_backdrop(canvas);
    const Rect top_bar = cut_top_bar(canvas, area);
    const Rect sentence = area.cut_bottom(canvas.narrow() ? 58 : 80);
    draw_panels(scene, area);
    draw_sentence(scene, sentence);
    draw_top_bar(scene, top_bar);
    if (view_.help) {
        draw_help(scene);
    }
    if (const auto& renaming = console_.renaming()) {
        draw_renaming(scene, *renaming);
    }
    if (view_.joining) {
        draw_joining(scene, *view_.joining);
    } else if (pupils_) {
        draw_pupils(scene, *pupils_, file_dialog_, [this] { pupils_.reset(); });
    }
    draw_file_dialog(scene, file_dialog_, compare_pupils());
    show_focus(scene);
}

} // namespace mark1::ui
