#include "mark1/ui/screens/lessons/screen.hpp"

#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/step_layout.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {

void LessonScreen::open(const LessonEntry& entry) {
    navigator_.open(entry);
    tour_view_ = {};
}

bool LessonScreen::advance(RealTime time) {
    const ConsoleTour* tour = navigator_.tour();
    const bool picked = tour != nullptr && tour_view_.unit && !navigator_.player()->reached();
    if (picked) {
        tour->unit_picked();
    }
    return navigator_.advance(time) || (picked && navigator_.player()->reached());
}

Point LessonScreen::least_room() const {
    // The tour needs the console's whole height, and its own words below that.
    return navigator_.tour() != nullptr ? Point{1200, 960} : Screen::least_room();
}

void LessonScreen::go_by(int steps) {
    navigator_.go_by(steps);
    tour_view_ = {};
}

void LessonScreen::command(Key key) {
    controls().release();
    if (const int steps = direction_of(key).first; steps != 0) {
        go_by(steps);
    } else if (key == Key::help) {
        navigator_.show_hint();
    } else if (key == Key::escape && navigator_.in_dialog()) {
        navigator_.close_dialog();
    } else if (key == Key::escape) {
        controls().has_focus() ? controls().drop_focus() : navigator_.go_to_menu();
    }
}

void LessonScreen::shortcut(char32_t letter) {
    if (letter == U'h') {
        navigator_.show_hint();
    } else if (navigator_.player() == nullptr) {
        navigator_.open_from_menu(static_cast<int>(letter) - '1');
        tour_view_ = {};
    }
}

void LessonScreen::draw_top_bar(Surface surface, Rect bar) {
    const LessonPlayer* player = navigator_.player();
    const Grid keys{bar.cut_right(440, theme::padding).inset(0, 12), 3, 1, theme::gap};
    bar.cut_left(6);
    surface.canvas.text(bar.moved({0, 1}),
                        player != nullptr ? player->entry().title : message("Lessons"),
                        theme::title);
    if (player != nullptr) {
        key(surface, "menu", keys[0], message("All lessons"), [this] { navigator_.go_to_menu(); });
    } else {
        key(surface, "history", keys[0], message("History"),
            [this] { navigator_.show_history(story_page()); });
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
        const bool finished = navigator_.finished(entry);
        canvas.sprite(sprites::disc, badge.centre(), 20,
                      finished ? theme::chalk : theme::lit_key_bottom);
        canvas.text(badge, finished ? verbatim("✓") : verbatim(place + 1),
                    theme::big_key.sized(24).in(theme::print));
        canvas.text(top, verbatim(entry.on_short_route ? "★" : ""),
                    theme::big_key.sized(26).in(theme::glow).right());
        canvas.text(face.cut_top(40), entry.title, theme::big_key.sized(27).left());
        canvas.text(face, entry.summary, theme::lesson_text.sized(20).in(theme::soft_chalk));
    }
}

void LessonScreen::draw_navigation(Surface surface, Rect bar, LessonPlayer& player) {

    const KeyLook look{.text = theme::big_key};
    key(
        surface, "back step", bar.cut_left(150, theme::gap), message("← Back"),
        [this] { go_by(-1); }, look);
    const Rect onward = bar.cut_right(190, theme::padding);
    const Grid keys{bar.cut_right(460, theme::gap), 3, 1, theme::gap};
    surface.canvas.text(bar,
                        message("Step {1} of {2}", player.step_number() + 1, player.step_count()),
                        theme::big_key.in(theme::soft_chalk));
    key(
        surface, "hint", keys[0], message("Hint"), [&player] { player.show_hint(); }, look);
    key(
        surface, "solution", keys[1], message("Solution"), [&player] { player.solve(); }, look);
    key(
        surface, "reset", keys[2], message("Reset"),
        [this, &player] {
            player.reset();
            tour_view_ = {};
        },
        look);
    const Message next = player.on_last_step() ? message("Finish") : message("Next →");
    key(surface, "next step", onward, player.reached() ? next : message("Skip →"),
        [this] { go_by(1); }, {.lit = player.reached(), .text = theme::big_key});
}

void LessonScreen::draw_dialog(Surface surface) {
    const Action close = [this] { navigator_.close_dialog(); };
    if (const auto& failure = navigator_.failure()) {
        const Rect room =
            dialog(surface, {860, 240}, message("That did not work"), message("Close"), close);
        surface.canvas.text(room, *failure, theme::label.sized(18).left());
    } else if (const auto share = navigator_.share_read()) {
        const Rect room = dialog(surface, {860, 200}, message("Reading"), message("Cancel"), close);
        progress_bar(surface.canvas, Rect::around(room.centre(), room.width, 18), *share);
    } else if (FilePicker* picker = navigator_.table_picker()) {
        const Rect room =
            dialog(surface, {1000, 600}, message("Your own table"), message("Cancel"), close);
        file_picker(surface, room, *picker, message("Open"),
                    [this] { navigator_.open_chosen_table(); });
    } else if (const HistoryPage* page = navigator_.history_page()) {
        Rect room = dialog(surface, {1080, 720}, message("History"), message("Close"), close);
        const auto buttons =
            history_buttons(*page, std::bind_front(&LessonNavigator::show_history, &navigator_));
        draw_buttons(surface,
                     {room.cut_bottom(50, theme::gap + 3), size_of(buttons), 1, theme::gap},
                     buttons);
        well(surface.canvas, room);
        draw_figure({surface, pictures_, "history", room.inset(24, theme::gap)}, *page);
    }
}

void LessonScreen::draw(Canvas& canvas) {
    controls().clear();
    pictures_.sweep();

    const Surface surface{canvas, controls()};
    Rect area = room(canvas);
    const Rect top_bar = area.cut_top(theme::top_bar_height);
    if (LessonPlayer* player = navigator_.player()) {
        const Rect navigation = area.cut_bottom(72).inset(0, 11);
        draw_step({surface, pictures_, tour_view_, [this] { navigator_.choose_table(); }}, area,
                  *player);
        draw_navigation(surface, navigation, *player);
    } else {
        draw_menu(surface, area);
    }
    draw_top_bar(surface, top_bar);
    draw_dialog(surface);
    show_focus(surface);
}

} // namespace mark1::ui
