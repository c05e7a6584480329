#include "mark1/ui/screens/lessons/screen.hpp"

#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {

void LessonScreen::open(const LessonEntry& entry) {
    player_.emplace(entry);
    tour_view_ = {};
}

Point LessonScreen::least_room() const {
    // The tour needs the console's whole height, and its own words below that.
    return touring_ ? Point{1200, 960} : Screen::least_room();
}

void LessonScreen::go_by(int steps) {
    if (!player_) {
        return;
    }
    const int step = player_->lesson().step() + steps;
    tour_view_ = {};
    if (step >= 0 && step < size_of(player_->lesson().steps())) {
        player_->go_to(step);
        return;
    }
    if (step > 0 && player_->reached()) {
        finished_.insert(player_->entry().name);
    }
    player_.reset();
}

void LessonScreen::command(Key key) {
    controls().release();
    if (key == Key::escape) {
        if (trouble_ || picker_ || history_page_) {
            trouble_ ? trouble_.reset() : picker_.reset();
            history_page_.reset();
        } else if (controls().has_focus()) {
            controls().drop_focus();
        } else {
            player_.reset();
        }
    } else if (!picker_ && !history_page_) {
        if (const int steps = direction_of(key).first; steps != 0) {
            go_by(steps);
        } else if (key == Key::help) {
            shortcut(U'h');
        }
    }
}

void LessonScreen::shortcut(char32_t letter) {
    const int number = static_cast<int>(letter) - '1';
    if (picker_ || history_page_) {
        return;
    }
    if (player_ && letter == U'h') {
        player_->show_hint();
    } else if (!player_ && number >= 0 && number < size_of(lesson_list())) {
        open(lesson_list()[number]);
    }
}

void LessonScreen::draw_top_bar(Surface surface, Rect bar) {
    const Grid keys{bar.cut_right(440, theme::padding).inset(0, 12), 3, 1, theme::gap};
    bar.cut_left(6);
    surface.canvas.text(bar.moved({0, 1}), player_ ? player_->entry().title : message("Lessons"),
                        theme::title);
    if (player_) {
        key(surface, "menu", keys[0], message("All lessons"), [this] { player_.reset(); });
    } else {
        key(surface, "history", keys[0], message("History"), [this] { open_history(0); });
    }
    key(surface, "console", keys[1], message("Console"),
        [this] { preferences_.place = Place::console; });
    language_key(surface, keys[2], preferences_.language);
}

void LessonScreen::draw_menu(Surface surface, Rect area) {
    Canvas& canvas = surface.canvas;
    canvas.text(area.cut_bottom(70), message("Only one period? Take the lessons with a star."),
                theme::sentence);
    plate(canvas, area);
    const Grid tiles{area.inset(22), 3, 3, 14};
    for (int place = 0; place < size_of(lesson_list()); ++place) {
        const LessonEntry& entry = lesson_list()[place];
        Rect face =
            blank_key(surface, "lesson " + std::string(entry.name), tiles[place], [this, &entry] {
                open(entry);
            }).first.inset(18, 12);
        Rect top = face.cut_top(44, 4);
        const Rect badge = top.cut_left(40);
        const bool finished = finished_.contains(entry.name);
        canvas.sprite(sprites::disc, badge.centre(), 20,
                      finished ? theme::chalk : theme::lit_key_bottom);
        canvas.text(badge, finished ? verbatim("✓") : verbatim(place + 1),
                    theme::big_key.sized(24).in(theme::print));
        canvas.text(top, verbatim(entry.core ? "★" : ""),
                    theme::big_key.sized(26).in(theme::glow).right());
        canvas.text(face.cut_top(40), entry.title, theme::big_key.sized(27).left());
        canvas.text(face, entry.summary, theme::lesson_text.sized(20).in(theme::soft_chalk));
    }
}

void LessonScreen::draw_history(Surface surface, int page) {
    const auto pages = history_pages();
    Rect room = dialog(surface, {1080, 720}, message("History"), message("Close"),
                       [this] { history_page_.reset(); });
    const Grid keys{room.cut_bottom(50, theme::gap + 3), size_of(pages), 1, theme::gap};
    for (int place = 0; place < size_of(pages); ++place) {
        key(surface, "page " + std::to_string(place), keys[place], pages[place].title,
            [this, place] { open_history(place); }, {.lit = place == page, .text = theme::big_key});
    }
    well(surface.canvas, room);
    draw_figure({surface, pictures_, "history", room.inset(24, theme::gap)}, pages[page]);
}

void LessonScreen::draw_table_picker(Surface surface, FilePicker& picker, const Stage& stage) {
    if (trouble_) {
        const Rect room = dialog(surface, {860, 240}, message("That did not work"),
                                 message("Close"), [this] { trouble_.reset(); });
        surface.canvas.text(room, *trouble_, theme::label.sized(18).left());
        return;
    }
    const Rect room = dialog(surface, {1000, 600}, message("Your own table"), message("Cancel"),
                             [this] { picker_.reset(); });
    file_picker(surface, room, picker, message("Open"),
                [this, &picker, open_table = stage.open_table] {
                    if (picker.enter_if_folder()) {
                        return;
                    }
                    try {
                        open_table(picker.chosen());
                        picker_.reset();
                    } catch (const InputError& error) {
                        trouble_ = error.cause();
                    }
                });
}

void LessonScreen::draw(Canvas& canvas) {
    controls().clear();
    pictures_.sweep();
    touring_ = false;
    const Surface surface{canvas, controls()};
    Rect area = room(canvas);
    const Rect top_bar = area.cut_top(theme::top_bar_height);
    if (player_) {
        draw_lesson(surface, area, *player_);
    } else {
        draw_menu(surface, area);
    }
    draw_top_bar(surface, top_bar);
    if (history_page_) {
        draw_history(surface, *history_page_);
    } else if (picker_ && player_) {
        draw_table_picker(surface, *picker_, player_->lesson().stage());
    }
    show_focus(surface);
}

} // namespace mark1::ui
