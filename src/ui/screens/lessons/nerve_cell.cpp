#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"

namespace mark1::ui {
namespace {

constexpr Rect nerve_sheet{0, 0, 800, 360};
constexpr Point cell_body{340, 180};

Point signal_place(int signal) {
    return {62, 60 + 120 * real(signal)};
}

void draw_nerve(Canvas& canvas, const NerveCell& cell) {
    const Colour flesh = theme::classes[3].mixed(theme::well, 0.35F);
    for (int twig = 0; twig < 4; ++twig) {
        const float degrees = std::array{-18.F, 32.F, 148.F, 198.F}[twig];
        const Point fork = towards(cell_body, degrees, 112);
        canvas.polygon(
            {towards(cell_body, degrees - 34, 52), fork, towards(cell_body, degrees + 34, 52)},
            flesh);
        for (const float aside : {-32.F, 32.F}) {
            canvas.line(towards(cell_body, degrees, 96), towards(fork, degrees + aside, 40), 5,
                        flesh);
        }
    }
    for (int signal = 0; signal < size_of(cell.signals); ++signal) {
        const Point from = signal_place(signal);
        const auto branch = bowed(from, {230, from.y - 14}, cell_body);
        canvas.curve(branch, 17, flesh);
        if (cell.signals[signal]) {
            canvas.curve(branch, 7, theme::glow);
        }
        canvas.disc(from, 47, cell.signals[signal] ? theme::neon : theme::rim);
        canvas.disc(from, 42, cell.signals[signal] ? theme::glow : theme::key_bottom);
    }
    std::vector<Point> axon = bowed(cell_body, {430, 140}, {510, 185});
    std::ranges::copy(bowed({516, 188}, {590, 230}, {660, 195}), std::back_inserter(axon));
    canvas.curve(axon, 19, flesh);
    if (cell.fires) {
        canvas.curve(axon, 8, theme::glow);
    }
    canvas.disc(cell_body, 64, cell.fires ? theme::classes[3] : flesh);
    canvas.disc(cell_body, 28, cell.fires ? theme::glow : flesh.mixed(theme::well, 0.45F));
    draw_thing(canvas, Rect::around({722, 170}, 150, 150),
               cell.fires ? Thing::lamp_on : Thing::lamp_off);
}

} // namespace

void draw_figure(const FigureArea& figure_area, const NerveCell& cell) {
    Canvas& canvas = figure_area.canvas;
    const Rect area = figure_area.under_title(cell.title);
    {
        const Canvas::Zoom zoom(canvas, area, nerve_sheet);
        draw_nerve(canvas, cell);
    }
    for (int signal = 0; signal < size_of(cell.signals); ++signal) {
        const Rect place =
            Canvas::Zoom::place_of(Rect::around(signal_place(signal), 112, 112), area, nerve_sheet);
        const bool on = cell.signals[signal];
        canvas.text(
            place, on ? message("on") : message("off"),
            type_of_size(canvas, theme::big_key, 26, 14).in(on ? theme::print : theme::chalk));
        add_switch(figure_area, "signal " + std::to_string(signal), place,
                   message("Signal {1}", signal + 1), on,
                   [touch = cell.touch, signal] { touch(signal); });
    }
}

} // namespace mark1::ui
