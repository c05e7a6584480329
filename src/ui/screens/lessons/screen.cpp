#include "mark1/ui/screens/lessons/screen.hpp"

#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/menu.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/file_picker.hpp"

namespace mark1::ui {
namespace {

Message step_count(const LessonPlayer& player) {
    return player.step().goes_further
               ? message("Step {1} of {2}: going further", player.step_number() + 1,
                         player.step_count())
               : message("Step {1} of {2}", player.step_number() + 1, player.step_count());
}

} // namespace

void LessonScreen::reset_view() {
    tour_view_ = {};
    controls_in_view_ = {};
}

void LessonScreen::open(const LessonEntry& entry, int step) {
    navigator_.open(entry, step);
    reset_view();
}

void LessonScreen::open_from_menu(int place) {
    navigator_.open_from_menu(place);
    reset_view();
}

bool LessonScreen::advance(RealTime time) {
    const ConsoleTour* tour = navigator_.tour();
    const bool picked = tour != nullptr && tour->unit_picked &&
                        (tour_view_.unit || tour_view_.room.part() == RoomPart::unit) &&
                        !navigator_.player()->reached();
    if (picked) {
        tour->unit_picked();
    }
    const bool glided = tour_view_.room.advance(time);
    return navigator_.advance(time) || glided || (picked && navigator_.player()->reached());
}

Point LessonScreen::least_size() const {
    // The tour needs the console's whole height, and its own words below that.
    return Canvas::size_for(window(),
                            navigator_.tour() != nullptr ? Point{1200, 960} : Canvas::usual_size);
}

void LessonScreen::show_solution() {
    navigator_.player()->solve();
    // What is picked on a tour belongs to the view, and not to the lesson.
    const ConsoleTour* tour = navigator_.tour();
    if (tour != nullptr && tour->pointed_out == ConsoleTour::Panel::room) {
        tour_view_.room.go_to(RoomPart::unit);
    } else if (tour != nullptr && tour->pointed_out == ConsoleTour::Panel::dials) {
        tour_view_.inspect(0, std::nullopt);
    }
}

void LessonScreen::go_by(int steps) {
    navigator_.go_by(steps);
    reset_view();
}

void LessonScreen::show_history(const HistoryPage& page) {
    navigator_.show_history(page);
    history_page_ = 0;
}

void LessonScreen::command(Key key) {
    controls().release();
    if (const int steps = direction_of(key).first; steps != 0) {
        go_by(steps);
    } else if (key == Key::help) {
        navigator_.toggle_hint();
    } else if (key == Key::paste) {
        navigator_.paste_table(preferences_.clipboard());
    } else if (key == Key::escape && navigator_.in_dialog()) {
        navigator_.close_dialog();
    } else if (key == Key::escape) {
        controls().has_focus() ? controls().drop_focus() : navigator_.go_to_menu();
    }
}

void LessonScreen::shortcut(char32_t letter) {
    if (letter == U'h') {
        navigator_.toggle_hint();
    } else if (navigator_.player() == nullptr) {
        open_from_menu(static_cast<int>(letter) - '0');
    }
}

void LessonScreen::draw_top_bar(Surface surface, Rect bar) {
    const LessonPlayer* player = navigator_.player();
    const bool narrow = surface.canvas.narrow();
    // In a narrow window, a lesson's title needs the language key's place.
    const int count = narrow && player != nullptr ? 2 : 3;
    full_screen_key(surface, bar, preferences_.toggle_full_screen);
    const Grid keys = top_bar_keys(surface.canvas, bar, count, 440);
    bar.cut_left(6);
    if (narrow && player != nullptr) {
        surface.canvas.text(bar.cut_bottom(19).moved({0, -4}), step_count(*player),
                            theme::caption.sized(13));
    }
    surface.canvas.text(bar.moved({0, 1}),
                        player != nullptr ? player->entry().title : message("Lessons"),
                        narrow && player != nullptr ? theme::title.sized(13) : theme::title);
    if (player != nullptr) {
        key(surface, "menu", keys[0], message("All lessons"), [this] { navigator_.go_to_menu(); });
    } else {
        key(surface, "history", keys[0], message("History"),
            [this] { show_history(timeline_page()); });
    }
    key(surface, "console", keys[1], message("Console"),
        [this] { preferences_.place = Place::console; });
    if (count == 3) {
        language_key(surface, keys[2], preferences_.language);
    }
}

void LessonScreen::draw_steps(Surface surface, Rect area, const LessonPlayer& player) {
    const Grid dots = draw_step_dots(surface.canvas, area, player.entry(), navigator_.progress());
    surface.canvas.sprite(sprites::ring, dots[player.step_number()].centre(), 12, theme::chalk);
    for (int step = 0; step < player.step_count(); ++step) {
        Control& dot = add_button(surface.controls, "step " + std::to_string(step + 1), dots[step],
                                  [this, by = step - player.step_number()] { go_by(by); });
        dot.label = surface.canvas.translated(message("Go to step {1}", step + 1));
        dot.takes_focus = false;
    }
}

void LessonScreen::draw_navigation(Surface surface, Rect bar, LessonPlayer& player) {

    const bool narrow = surface.canvas.narrow();
    const float gap = narrow ? 4 : theme::gap;
    const KeyLook look{.text = narrow ? theme::key.sized(13) : theme::big_key};
    key(
        surface, "back step", bar.cut_left(narrow ? 74 : 150, gap), message("← Back"),
        [this] { go_by(-1); }, look);
    const Rect onward = narrow ? bar.cut_right(92, gap) : bar.cut_right(190, theme::padding);
    const Grid keys{narrow ? bar : bar.cut_right(460, gap), 3, 1, gap};
    if (!narrow) {
        surface.canvas.text(bar.cut_top(24), step_count(player),
                            theme::big_key.sized(19).in(
                                player.step().goes_further ? theme::glow : theme::soft_chalk));
        draw_steps(surface, Rect::around(bar.centre(), 26 * real(player.step_count()), bar.height),
                   player);
    }
    key(surface, "hint", keys[0], message("Hint"), [&player] { player.toggle_hint(); },
        {.lit = player.hint_shown(),
         .enabled = player.open_bet() == nullptr && !player.reached(),
         .text = look.text});
    key(
        surface, "solution", keys[1], message("Solution"), [this] { show_solution(); }, look);
    key(
        surface, "reset", keys[2], message("Reset"),
        [this, &player] {
            player.reset();
            reset_view();
        },
        look);
    const Message next = player.on_last_step() ? message("Finish") : message("Next →");
    key(surface, "next step", onward, player.reached() ? next : message("Skip →"),
        [this] { go_by(1); }, {.lit = player.reached(), .text = look.text});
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
    } else if (!navigator_.label_choices().empty()) {
        label_question(
            surface, navigator_.label_choices(),
            [this](const std::string& column) { navigator_.choose_label(column); }, close);
    } else if (!navigator_.remarks().empty()) {
        report_dialog(surface, navigator_.remarks(), false, close);
    } else if (FilePicker* picker = navigator_.table_picker()) {
        const Rect room =
            dialog(surface, {1000, 600}, message("Your own table"), message("Cancel"), close);
        file_picker(surface, room, *picker, message("Open"),
                    [this] { navigator_.open_chosen_table(); });
    } else if (const HistoryPage* page = navigator_.history_page()) {
        Rect room = dialog(surface, {1080, 720}, message("History"), message("Close"), close);
        const auto buttons =
            history_buttons(*page, [this](const HistoryPage& chosen) { show_history(chosen); });
        draw_buttons(surface,
                     {room.cut_bottom(50, theme::gap + 3), size_of(buttons), 1, theme::gap},
                     buttons);
        draw_figure({surface, pictures_, tour_view_.wires, "history", room, history_page_}, *page);
    }
}

void LessonScreen::draw(Canvas& canvas) {

    pictures_.sweep();

    const Surface surface{canvas, controls()};
    Rect area = draw_backdrop(canvas);
    const Rect top_bar = cut_top_bar(canvas, area);
    if (LessonPlayer* player = navigator_.player()) {
        const Rect navigation = canvas.narrow() ? area.cut_bottom(theme::finger + 12).inset(0, 6)
                                                : area.cut_bottom(72).inset(0, 11);
        draw_step({surface, pictures_, tour_view_, [this] { navigator_.choose_table(); },
                   [this] { navigator_.paste_table(preferences_.clipboard()); }, controls_in_view_},
                  area, *player);
        draw_navigation(surface, navigation, *player);
    } else {
        draw_lesson_menu(surface, area, navigator_.progress(),
                         [this](int place) { open_from_menu(place); });
    }
    draw_top_bar(surface, top_bar);
    draw_dialog(surface);
    show_focus(surface);
}

} // namespace mark1::ui
