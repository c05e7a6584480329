#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/kiosk/layouts.hpp"

namespace mark1::ui {
namespace {

void draw_touch_test(const KioskScene& scene, Rect area) {
    well(scene.canvas, area);
    scene.canvas.text(area.inset(12), message("Touch test: the ring should be under your finger."),
                      scene.text(18));
    const auto mark = [&kiosk = scene.kiosk, &view = scene.view](Point at) {
        kiosk.touch();
        view.test_touch = at;
    };
    scene.controls.add({"touch test", area, mark, mark});
    if (scene.view.test_touch) {
        scene.canvas.sprite(sprites::ring, *scene.view.test_touch, 30, theme::neon);
    }
}

void draw_counts(Canvas& canvas, Rect area, const DailyCounts& counts) {
    well(canvas, area, theme::paper);
    area = area.inset(10, 4);
    canvas.text(area.cut_bottom(40), verbatim(counts.file().string()), theme::label);
    const Grid cells{area, 4, std::max(2, static_cast<int>(area.height / 30))};
    int cell = 0;
    for (const Message& heading :
         {message("Day"), message("Visits"), message("Tested"), message("Taught")}) {
        canvas.text(cells[cell++], heading, theme::strong_label);
    }
    for (auto day = counts.days().rbegin();
         day != counts.days().rend() && cell < cells.columns * cells.rows; ++day) {
        canvas.text(cells[cell++], verbatim(day->first), theme::label);
        for (const int count : day->second) {
            canvas.text(cells[cell++], verbatim(count), theme::label);
        }
    }
}

} // namespace

void draw_pin_layout(const KioskScene& scene, Rect area) {
    // So small that a hand can cover it.
    Rect pad = Rect::around(area.at({0.5F, 0}), 300, 0);
    pad = {pad.x, area.bottom() - 340, pad.width, 330};
    scene.canvas.text(Rect(area).cut_bottom(470).cut_top(120), scene.prompt.caption,
                      scene.text(26).announced());
    const std::span keys(scene.prompt.keys);
    const Grid words{pad.cut_bottom(64, 6).inset(-90, 0), 2, 1, 6};
    draw_kiosk_keys(scene, {pad, 3, 4, 6}, keys.first(keys.size() - 2), 16);
    draw_kiosk_keys(scene, words, keys.last(2), 18);
}

void draw_staff_layout(const KioskScene& scene, Rect area) {
    cut_caption(scene, area);
    const std::span keys(scene.prompt.keys);
    draw_kiosk_keys(scene, {area.cut_bottom(72, 8), 2, 1, 8}, keys.last(2), 20);
    draw_kiosk_keys(scene, {area.cut_bottom(72, 12), 3, 1, 8}, keys.first(3), 20);
    draw_touch_test(scene, area.cut_right(area.width * 0.4F, 12));
    draw_counts(scene.canvas, area, scene.kiosk.counts());
}

} // namespace mark1::ui
