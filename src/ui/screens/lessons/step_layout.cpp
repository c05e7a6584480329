#include "mark1/ui/screens/lessons/step_layout.hpp"

#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"

namespace mark1::ui {
namespace {

constexpr float slider_height = 78;
constexpr float button_height = 50;

void controls_beside(Surface surface, Rect area, const std::vector<Slider>& sliders,
                     const std::vector<Button>& buttons) {
    for (const Slider& slider : sliders) {
        draw_slider(surface, area.cut_top(slider_height, 6), slider);
    }
    const int columns = buttons.size() > 6 ? 2 : 1;
    const int rows = std::max(1, (size_of(buttons) + columns - 1) / columns);
    draw_buttons(
        surface,
        {area.cut_top(std::min(area.height, real(rows) * (button_height + 6))), columns, rows, 6},
        buttons);
}

void controls_below(Surface surface, Rect area, const std::vector<Slider>& sliders,
                    const std::vector<Button>& buttons) {
    const float share = area.width / (1.6F * real(sliders.size()) + real(buttons.size()));
    const float unit = std::min(share, buttons.size() + sliders.size() == 1 ? 300.F : 260.F);
    area = Rect::around(area.centre(), area.width * unit / share, area.height);
    for (const Slider& slider : sliders) {
        draw_slider(surface, area.cut_left(1.6F * unit).inset(theme::gap, 0), slider);
    }
    draw_buttons(surface,
                 {Rect::around(area.centre(), area.width - 8, button_height + 4),
                  std::max(1, size_of(buttons)), 1, 8},
                 buttons);
}

void draw_arithmetic(Canvas& canvas, Rect board, const std::vector<Message>& lines) {
    well(canvas, board, theme::paper);
    const Grid rows{board.inset(12, 5), 1, size_of(lines)};
    for (int line = 0; line < rows.rows; ++line) {
        canvas.text(rows[line], lines[line],
                    theme::lesson_label.sized(rows.rows > 3 ? 22 : 26).in(theme::print));
    }
}

void draw_stage(const StepSurface& surface, Rect area, const Stage& stage) {
    Canvas& canvas = surface.canvas;
    plate(canvas, area);
    area = area.inset(theme::padding + 2);
    if (!stage.arithmetic.empty()) {
        draw_arithmetic(canvas, area.cut_bottom(36 + 24 * real(stage.most_lines), theme::gap + 2),
                        stage.arithmetic);
    }
    well(canvas, area);
    area = area.inset(12, 8);

    const std::vector<Button> buttons = buttons_of(surface, stage);
    const bool beside =
        stage.figures.size() == 1 && std::holds_alternative<Plot>(stage.figures.front());
    const bool any = !buttons.empty() || !stage.sliders.empty();
    Rect controls_area;
    if (any) {
        controls_area = beside ? area.cut_right(area.width > 850 ? 290 : 250, 14).inset(0, 4)
                               : area.cut_bottom(slider_height, 4);
    }
    const int figures = size_of(stage.figures);
    const bool two_rows = figures == 4 && area.height / 2 - 44 > area.width / 4 - 12;
    const Grid places{two_rows ? area.fit(1.1F) : area, two_rows ? 2 : figures, two_rows ? 2 : 1,
                      two_rows ? 8.F : 16.F};
    for (int place = 0; place < figures; ++place) {
        draw_figure_of(surface, places[place], stage, place);
    }
    if (any) {
        (beside ? controls_beside : controls_below)(surface, controls_area, stage.sliders, buttons);
    }
}

} // namespace

void draw_goal(Canvas& canvas, Rect area, const LessonStep& step, bool reached) {
    well(canvas, area, reached ? theme::lit_key_top : theme::well);
    const bool narrow = canvas.narrow();
    area = narrow ? area.inset(theme::gap, 3) : area.inset(14, 6);
    canvas.text(area.cut_top(narrow ? 18 : 28),
                reached ? message("✓ Goal reached") : message("Your goal"),
                theme::lesson_label.sized(narrow ? 13 : 18)
                    .left()
                    .in(reached ? theme::print : theme::glow));
    canvas.text(
        area, step.goal,
        theme::lesson_text.sized(narrow ? 17 : 22).in(reached ? theme::print : theme::chalk));
}

void draw_hint(Canvas& canvas, Rect area, const LessonStep& step) {
    well(canvas, area, theme::paper);
    canvas.text(canvas.narrow() ? area.inset(theme::gap, 1) : area.inset(14, 4), step.hint,
                theme::lesson_text.sized(canvas.narrow() ? 15 : 20));
}

void draw_tour(const StepSurface& surface, Rect area, const ConsoleTour& tour) {
    if (tour.pointed_out == ConsoleTour::Panel::room) {
        well(surface.canvas, area);
        return draw_room(surface, area, *tour.console, tour.console->machine_in_view(),
                         surface.tour_view);
    }
    const auto panels =
        draw_panels(surface, area, *tour.console, surface.tour_view, surface.pictures);
    outline(surface.canvas, panels[static_cast<int>(tour.pointed_out)].inset(-1),
            surface.canvas.narrow() ? 3 : 5, theme::neon);
}

std::vector<Button> buttons_of(const StepSurface& surface, const Stage& stage) {
    std::vector<Button> buttons = stage.buttons;
    if (stage.take_table) {
        buttons.push_back({"own table", message("Your own table"), surface.choose_table});
        buttons.push_back({"paste table", message("Paste a table"), surface.paste_table});
    }
    return buttons;
}

void draw_figure_of(const StepSurface& surface, Rect area, const Stage& stage, int place) {
    const FigureArea figure_area{surface, surface.pictures, "figure " + std::to_string(place), area,
                                 surface.tour_view.page};
    std::visit([&](const auto& figure) { draw_figure(figure_area, figure); }, stage.figures[place]);
}

void draw_buttons(Surface surface, const Grid& grid, const std::vector<Button>& buttons) {
    for (int place = 0; place < size_of(buttons); ++place) {
        const Button& button = buttons[place];
        key(surface, button.id, grid[place], button.label, button.press,
            {.lit = button.lit,
             .text = surface.canvas.narrow()
                         ? theme::key
                         : theme::big_key.sized(grid[place].width < 150 ? 17 : 20)});
    }
}

void draw_step(const StepSurface& surface, Rect area, const LessonPlayer& player) {
    Canvas& canvas = surface.canvas;
    const Stage& stage = player.stage();
    const LessonStep& step = player.step();
    if (const auto& tour = stage.tour) {
        Rect words = area.cut_bottom(150, theme::seam + 2);
        draw_tour(surface, area, *tour);
        plate(canvas, words);
        words = words.inset(22, 12);
        if (!stage.buttons.empty()) {
            draw_buttons(surface,
                         {words.cut_right(150, theme::gap + 3), 1, size_of(stage.buttons), 6},
                         stage.buttons);
        }
        draw_goal(canvas, words.cut_right(330, theme::padding), step, player.reached());
        if (player.hint_shown()) {
            draw_hint(canvas, words.cut_bottom(38, 2), step);
        }
        canvas.text(words, step.text, theme::lesson_text.sized(24).announced());
    } else {
        Rect words = area.cut_right(area.width > 1320 ? 400 : 350, theme::seam);
        draw_stage(surface, area, stage);
        plate(canvas, words);
        words = words.inset(22, 20);
        draw_goal(canvas, words.cut_bottom(150, theme::gap + 3), step, player.reached());
        const Rect hint = words.cut_bottom(110, theme::gap);
        if (player.hint_shown()) {
            draw_hint(canvas, hint, step);
        }
        canvas.text(words, step.text, theme::lesson_text.announced());
    }
}

} // namespace mark1::ui
