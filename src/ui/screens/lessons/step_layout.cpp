#include "mark1/ui/screens/lessons/step_layout.hpp"

#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"

// A wide window has the figures above the words. A narrow one has the words first, so that the
// figures are beside their controls, under the thumb.

namespace mark1::ui {
namespace {

void draw_reading(Canvas& canvas, Rect area, const Message& reading) {
    well(canvas, area);
    canvas.text(area.inset(4, 0), reading,
                type_of_size(canvas, theme::lesson_label, 22, 13).in(theme::glow));
}

void draw_figures(const StepScene& scene, Rect area, const Stage& stage) {
    Canvas& canvas = scene.canvas;
    const std::vector<Rect> places = place_figures(canvas, area, stage.figures);
    for (int place = 0; place < size_of(places); ++place) {
        const FigureArea figure_area{scene,
                                     scene.pictures,
                                     scene.tour_view.wires,
                                     "figure " + std::to_string(place),
                                     places[place],
                                     scene.tour_view.page};
        std::visit([&](const auto& figure) { draw_figure(figure_area, figure); },
                   stage.figures[place]);
    }
}

void draw_tour(const StepScene& scene, Rect area, const ConsoleTour& tour) {
    if (tour.pointed_out == ConsoleTour::Panel::room) {
        well(scene.canvas, area);
        return draw_room(scene, area, *tour.console, tour.console->machine_in_view(),
                         scene.tour_view);
    }
    const auto panels = draw_panels(scene, area, *tour.console, scene.tour_view, scene.pictures);
    outline(scene.canvas, panels[static_cast<int>(tour.pointed_out)].inset(-1),
            scene.canvas.narrow() ? 3 : 5, theme::neon);
}

std::vector<Button> buttons_of(const StepScene& scene, const Stage& stage) {
    std::vector<Button> buttons = stage.buttons;
    if (stage.take_table) {
        buttons.push_back({"own table", message("Your own table"), scene.choose_table});
        buttons.push_back({"paste table", message("Paste a table"), scene.paste_table});
    }
    return buttons;
}

void draw_wide_tour(const StepScene& scene, Rect area, const LessonPlayer& player,
                    const ConsoleTour& tour) {
    Rect words = area.cut_bottom(156, theme::seam + 2);
    draw_tour(scene, area, tour);
    plate(scene.canvas, words);
    words = words.inset(22, 12);
    if (const std::vector<Button>& buttons = player.stage().buttons; !buttons.empty()) {
        draw_buttons(scene, {words.cut_right(190, theme::padding), 1, size_of(buttons), 6},
                     buttons);
    }
    draw_step_words(scene.canvas, words, player);
}

void draw_wide_step(const StepScene& scene, Rect area, const LessonPlayer& player) {
    Canvas& canvas = scene.canvas;
    const Stage& stage = player.stage();
    if (stage.tour) {
        return draw_wide_tour(scene, area, player, *stage.tour);
    }
    plate(canvas, area);
    area = area.inset(18, 16);
    const StepControls controls(scene, scene.controls_in_view, stage.sliders,
                                buttons_of(scene, stage), area.height);
    // The row stays after a bet is placed, so that the figures do not jump.
    const bool has_row = controls.width() > 0 || player.step().bet;
    Rect row = has_row ? area.cut_bottom(controls.height(), 6) : Rect{};
    draw_step_words(canvas, area.cut_bottom(126, 10), player);
    if (stage.reading) {
        const float spare = row.width - controls.width();
        draw_reading(canvas,
                     spare > 500 ? row.cut_right(spare).inset(0, 5) : area.cut_bottom(34, 8),
                     *stage.reading);
    }
    draw_figures(scene, area, stage);
    controls.draw(row);
}

void draw_narrow_step(const StepScene& scene, Rect area, const LessonPlayer& player) {
    Canvas& canvas = scene.canvas;
    const Stage& stage = player.stage();
    const float words_height = area.height > 660 ? 158 : 138;
    // The console brings its own plates.
    plate(canvas, stage.tour ? Rect(area).cut_top(words_height + 10) : area);
    draw_step_words(
        canvas, area.cut_top(words_height + 10, 4).inset(theme::narrow_padding, 5).moved({0, 1}),
        player);
    if (!stage.tour) {
        area = area.inset(theme::narrow_padding, 0);
        area.cut_bottom(theme::narrow_padding);
    }
    constexpr float least_for_figures = 400;
    const StepControls controls(scene, scene.controls_in_view, stage.sliders,
                                buttons_of(scene, stage), area.height - least_for_figures);
    const Rect rows = area.cut_bottom(controls.height());
    if (stage.reading) {
        draw_reading(canvas, area.cut_bottom(32, theme::narrow_gap), *stage.reading);
    }
    stage.tour ? draw_tour(scene, area, *stage.tour) : draw_figures(scene, area, stage);
    controls.draw(rows);
}

} // namespace

void draw_step(const StepScene& scene, Rect area, const LessonPlayer& player) {
    (scene.canvas.narrow() ? draw_narrow_step : draw_wide_step)(scene, area, player);
}

} // namespace mark1::ui
