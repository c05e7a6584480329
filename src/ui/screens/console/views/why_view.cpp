
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"

namespace mark1::ui {
namespace {

void draw_vote(Canvas& canvas, Rect cell, float share) {
    // Few sizes, since each one is cached.
    const float size = std::round(std::sqrt(std::abs(share)) * 6) / 6;
    if (size == 0) {
        return;
    }
    const float radius = cell.width * 0.48F * size;
    canvas.sprite(sprites::disc, cell.centre(), radius,
                  share > 0 ? theme::positive : theme::negative);
    if (size > 0.3F) {
        sign_mark(canvas, cell.centre(), radius * 0.62F, share > 0, theme::well);
    }
}

} // namespace

void draw_why(const Scene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    const bool narrow = canvas.narrow();
    area = area.inset(narrow ? theme::gap : theme::padding);
    const Response response = scene.machine.response();
    if (!response.answer()) {
        canvas.text(area,
                    message("It has no answer to explain yet. Teach it, then draw something."),
                    theme::sentence.sized(19));
        return;
    }
    Rect legend = narrow ? area.cut_bottom(150, 4) : Rect{};
    const Grid cells{
        narrow ? area.fit()
               : area.cut_left(std::min(area.height, area.width * 0.64F), theme::padding + 4).fit(),
        Retina::side, Retina::side};
    canvas.box(cells.area, 0, theme::board);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        if (scene.machine.retina().lit(cell)) {
            canvas.box(cells[cell], 0, theme::rim);
        }
    }
    const auto& votes = scene.readings.votes;
    const float loudest = std::max({std::ranges::max(votes), -std::ranges::min(votes), 1.F});
    for (int cell = 0; cell < Retina::cells; ++cell) {
        draw_vote(canvas, cells[cell], votes[cell] / loudest);
    }

    legend =
        narrow ? legend : Rect::around(area.centre(), area.width, std::min(area.height, 330.F));
    const auto entry = [&](const Message& meaning) {
        Rect row = legend.cut_top(narrow ? 26 : 48);
        const Rect mark = Rect::around(row.cut_left(26, theme::gap).centre(), 24, 24);
        canvas.text(row, meaning, theme::body);
        return mark;
    };
    draw_vote(canvas,
              entry(message("This sensor counts for “{1}”.", scene.class_name(response.strongest))),
              1);
    draw_vote(canvas,
              entry(message("This sensor counts for “{1}”.", scene.class_name(response.runner_up))),
              -1);
    canvas.box(entry(message("This sensor sees ink.")), 0, theme::rim);
    canvas.text(
        legend,
        message("Each square is a light sensor. The larger its mark, the more it counts. A sensor "
                "that sees no ink can count too, as some lamps light only while it is off."),
        theme::caption);
}

} // namespace mark1::ui
