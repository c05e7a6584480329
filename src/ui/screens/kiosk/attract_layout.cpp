#include "mark1/ui/screens/kiosk/layouts.hpp"

namespace mark1::ui {
namespace {

/// The stroke keeps its shape, and its size too if that fits on the pad.
void move_onto_pad(Kiosk& kiosk, const std::vector<Point>& stroke) {
    constexpr float pad_side = 560;
    constexpr float tap = 14;
    kiosk.touch();
    if (stroke.empty()) {
        return;
    }
    Rect bounds = Rect::around(stroke.front(), 0, 0);
    for (const Point point : stroke) {
        bounds = bounds.joined(Rect::around(point, 0, 0));
    }
    if (const float extent = std::max(bounds.width, bounds.height); extent > tap) {
        const float side = std::max(pad_side, extent * 1.15F);
        const Rect pad = Rect::around(bounds.centre(), side, side);
        kiosk.press_pen(pad.share_of(stroke.front()));
        for (const Point point : stroke) {
            kiosk.drag_pen(pad.share_of(point));
        }
        kiosk.lift_pen();
    }
}

void take_first_stroke(const KioskScene& scene, Control& control) {
    constexpr std::size_t most_points = 2000;
    std::vector<Point>& stroke = scene.view.first_stroke;
    control.press = [&stroke](Point at) { stroke = {at}; };
    control.drag = [&stroke](Point at) {
        if (!stroke.empty() && stroke.size() < most_points &&
            std::hypot(at.x - stroke.back().x, at.y - stroke.back().y) > 3) {
            stroke.push_back(at);
        }
    };
    control.release = [&stroke, &kiosk = scene.kiosk] {
        move_onto_pad(kiosk, std::exchange(stroke, {}));
    };
}

void draw_first_stroke(Canvas& canvas, const std::vector<Point>& stroke) {
    constexpr float radius = 11;
    if (stroke.size() > 1) {
        canvas.box(canvas.bounds(), 0, theme::black.faded(0.6F));
    }
    for (std::size_t point = 1; point < stroke.size(); ++point) {
        canvas.line(stroke[point - 1], stroke[point], 2 * radius, theme::chalk);
        canvas.box(Rect::around(stroke[point], 2 * radius, 2 * radius), radius, theme::chalk);
    }
}

void draw_headline(const KioskScene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    const std::string& title = scene.kiosk.settings().title.in(scene.kiosk.choices().language);
    if (!title.empty() || scene.kiosk.settings().logo || scene.kiosk.trouble()) {
        Rect bar = area.cut_top(scene.portrait ? 56 : 34);
        cut_logo(scene, bar);
        canvas.text(bar, verbatim(title),
                    scene.text(scene.portrait ? 28 : 22).left().in(canvas.accent_top));
    }
    const TextStyle headline{Font::heading, scene.portrait ? 84.F : 66.F, theme::chalk,
                             scene.portrait ? Align::centre : Align::left};
    canvas.text(area.cut_top(area.height * (scene.portrait ? 0.68F : 0.58F)),
                message("1960. A machine that learns."), headline);
    canvas.text(area,
                message("Frank Rosenblatt built the Mark I Perceptron. Today's AI grew from it."),
                {Font::plain, scene.grown(scene.portrait ? 28 : 27), theme::chalk, headline.align});
}

void cut_attract_keys(const KioskScene& scene, Rect& area) {
    constexpr float gap = KioskScene::gap;
    constexpr float two_rows = 2 * KioskScene::least_target + 6;
    const std::span keys(scene.prompt.keys);
    const std::vector<KioskKey> languages = scene.kiosk.language_keys(scene.large() ? 4 : 6);
    const int columns = std::max(1, (size_of(languages) + 1) / 2);
    Rect begin = area.cut_bottom(scene.portrait ? 2 * two_rows + gap : two_rows, gap);
    Rect row = scene.portrait ? begin.cut_bottom(two_rows, gap) : Rect{};
    Rect& beside = scene.portrait ? row : begin;
    draw_kiosk_keys(scene, {beside.cut_left(scene.portrait ? 300 : 330, 2 * gap), 1, 2, 6},
                    keys.subspan(1), 21);
    draw_kiosk_keys(scene,
                    {beside.cut_right(scene.portrait ? beside.width : 420, 2 * gap), columns, 2, 6},
                    languages, 19);
    draw_kiosk_key(scene, begin, keys.front(), 32);
    take_first_stroke(scene, scene.controls.last());
}

} // namespace

void draw_attract_layout(const KioskScene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    Control& everywhere = scene.controls.add({"pad", canvas.bounds(), nullptr});
    everywhere.label = canvas.translated(message("Draw here"));
    take_first_stroke(scene, everywhere);

    area = area.inset(8, 0);
    draw_headline(scene, area.cut_top(scene.portrait ? 350 : 142, 4));
    cut_attract_keys(scene, area);
    const Rect caption = area.cut_bottom(scene.portrait ? scene.grown(92) : scene.grown(46), 2);
    const Rect window{0, area.y, canvas.bounds().width, area.height};
    scene.room_in(window, scene.text(scene.portrait ? 17 : 20).in(theme::soft_chalk)).draw(canvas);
    canvas.text(caption, scene.prompt.caption,
                scene.text(scene.portrait ? 33 : 31).in(theme::glow));
    draw_first_stroke(canvas, scene.view.first_stroke);
}

} // namespace mark1::ui
