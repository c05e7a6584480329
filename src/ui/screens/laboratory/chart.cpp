#include "mark1/ui/screens/laboratory/chart.hpp"

#include "mark1/experiments/chart.hpp"
#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui {
namespace {

Point on_screen(Chart::Spot spot) {
    return {spot.x, spot.y};
}

Rect on_screen(Chart::Area area) {
    return {area.x, area.y, area.width, area.height};
}

Colour on_screen(Chart::Rgb colour) {
    return {colour[0], colour[1], colour[2]};
}

void draw_chart_shape(Canvas& canvas, const Chart::Box& box) {
    canvas.box(on_screen(box.area), box.corner, on_screen(box.colour));
}

void draw_chart_shape(Canvas& canvas, const Chart::Line& line) {
    canvas.line(on_screen(line.from), on_screen(line.to), line.width, on_screen(line.colour));
}

void draw_chart_shape(Canvas& canvas, const Chart::Marker& marker) {
    std::vector<Point> corners;
    corners.reserve(marker.corners.size());
    for (const Chart::Spot corner : marker.corners) {
        corners.push_back(on_screen(corner));
    }
    canvas.polygon(std::move(corners), on_screen(marker.colour));
}

void draw_chart_shape(Canvas& canvas, const Chart::Ring& ring) {
    canvas.sprite(sprites::ring, on_screen(ring.centre), ring.radius, on_screen(Chart::ink));
}

void draw_chart_shape(Canvas& canvas, const Chart::Text& text) {
    const TextStyle style =
        (text.strong ? theme::strong_label : theme::label).in(on_screen(Chart::ink));
    canvas.text(on_screen(text.area), text.words,
                std::array{style.left(), style, style.right()}[static_cast<int>(text.align)]);
}

} // namespace

void draw_chart(Surface surface, Rect sheet, const Results& results,
                std::optional<Condition> chosen, std::function<void(Condition)> pick) {
    Canvas& canvas = surface.canvas;
    Rect room = sheet.inset(canvas.narrow() ? theme::narrow_padding : theme::padding, theme::gap);
    // TRANSLATORS: {1} is a sentence that says how many machines a point comes from.
    canvas.text(room.cut_bottom(canvas.narrow() ? 35 : 20, 3),
                message("{1} Touch a point to choose it.",
                        canvas.translated(averaging_note(*results.plan))),
                theme::fine.left());
    Chart chart = lay_out_chart(
        results, {room.x, room.y, room.width, room.height},
        [&](const Message& words) { return canvas.width_of(words, theme::label); }, chosen);
    for (const Chart::Shape& shape : std::exchange(chart.shapes, {})) {
        std::visit([&](const auto& kind) { draw_chart_shape(canvas, kind); }, shape);
    }
    if (chart.points.empty()) {
        return;
    }
    const Rect plot = on_screen(chart.plot);
    const auto pick_nearest = [chart, pick = std::move(pick)](Point at) {
        pick(chart.nearest({at.x, at.y}));
    };
    surface.controls.add({"chart", plot.inset(0, -12), pick_nearest, nullptr, nullptr,
                          Grid{plot, size_of(results.plan->places), 20}.pitch()});
}

} // namespace mark1::ui
