#include "mark1/ui/widgets/plates.hpp"

#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/marks.hpp"

namespace mark1::ui {

Rect draw_backdrop(Canvas& canvas) {
    // A window of extreme shape gets margins, not a stretched screen.
    constexpr Point most{1640, 960};
    const Rect window = canvas.bounds();
    canvas.box(window, 0, theme::backdrop);
    if (canvas.narrow()) {
        return Rect::around(window.centre(), window.width, std::min(window.height, most.y))
            .inset(6, 0);
    }
    return Rect::around(window.centre(), std::min(window.width, most.x),
                        std::min(window.height, most.y))
        .inset(12, 0);
}

Rect cut_top_bar(const Canvas& canvas, Rect& area) {
    return area.cut_top(canvas.narrow() ? theme::finger + 10 : theme::top_bar_height);
}

Grid top_bar_keys(const Canvas& canvas, Rect& bar, int count, float width) {
    if (canvas.narrow()) {
        return {bar.cut_right(80 * real(count), theme::narrow_gap).inset(0, 5), count, 1,
                theme::narrow_gap};
    }
    return {bar.cut_right(width, theme::padding).inset(0, 12), count, 1, theme::gap};
}

void title_bar(Canvas& canvas, Rect bar, const Message& subtitle) {
    bar.cut_left(6);
    bar.cut_left(canvas.text(bar.moved({0, 1}), message("Mark I Perceptron"), theme::title).width,
                 26);
    if (canvas.width_of(subtitle, theme::caption) < bar.width) {
        canvas.text(bar.moved({0, 3}), subtitle, theme::caption);
    }
}

void plate(Canvas& canvas, Rect area) {
    canvas.box(area.inset(-1.5F), theme::corner + 1, theme::well);
    canvas.box(area, theme::corner, theme::panel_top, theme::panel_bottom);
    for (int corner = 0; corner < 4; ++corner) {
        canvas.sprite(sprites::screw, area.inset(canvas.narrow() ? 5 : 9).at(corners[corner]),
                      canvas.narrow() ? 2.5F : 4.5F);
    }
}

PanelAreas panel(Canvas& canvas, Rect area, int number, const Message& heading) {
    plate(canvas, area);
    Rect body = area.inset(theme::padding, 0);
    body.cut_bottom(theme::padding);
    const Rect top = body.cut_top(theme::heading_height).inset(4, 0).moved({0, 2});
    return {body, numbered_heading(canvas, top, number, heading)};
}

Rect numbered_heading(Canvas& canvas, Rect area, int number, const Message& heading) {
    const Rect badge = area.cut_left(24, 8);
    canvas.sprite(sprites::disc, badge.centre(), canvas.narrow() ? 10 : 12, theme::print);
    canvas.text(badge, verbatim(std::to_string(number)), theme::key);
    area.cut_left(canvas.text(area, heading, theme::heading).width, theme::padding);
    return area;
}

void well(Canvas& canvas, Rect area, Colour ground) {
    canvas.box(area.inset(-1.5F), 5, theme::rim);
    canvas.box(area, 4, ground);
}

} // namespace mark1::ui
