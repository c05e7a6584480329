#include "mark1/ui/screens/laboratory/chart.hpp"

#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui {
namespace {

constexpr float reference_radius = 11;

Colour pen_of(int curve) {
    const auto [red, green, blue] = Chart::pens[curve];
    return {red, green, blue};
}

Point place(Rect area, double across, double share) {
    return area.at({real(across), real(1 - share)});
}

void draw_marker(Canvas& canvas, Point centre, int curve) {
    // Thick spokes and sides add up to a solid shape.
    const auto corners = Chart::marker(curve);
    const auto corner = [&](std::size_t number) {
        const auto [x, y] = corners[number % corners.size()];
        return centre + Point{real(x), real(y)} * 4.4F;
    };
    canvas.sprite(sprites::disc, centre, 3.4F, pen_of(curve));
    for (std::size_t side = 0; side < corners.size(); ++side) {
        canvas.line(corner(side), corner(side + 1), 2.4F, pen_of(curve));
    }
}

void draw_legend(Canvas& canvas, Rect& sheet, const Chart& chart) {
    const int entries = size_of(chart.curves) + (chart.plan->reference ? 1 : 0);
    const int columns = entries > 4 ? 4 : (entries == 4 ? 2 : 3);
    const int rows = (entries + columns - 1) / columns;
    const Grid places{sheet.cut_bottom(real(rows) * 24, 2), columns, rows};
    for (int entry = 0; entry < entries; ++entry) {
        Rect room = places[entry];
        const Point centre = room.cut_left(26, 4).centre();
        Message name = chart.plan->reference_name;
        if (entry < size_of(chart.curves)) {
            const auto& parts = chart.curves[entry].name;
            name = parts.size() == 1 ? parts[0]
                                     : formula("{1}: {2}", canvas.translated(parts[0]),
                                               canvas.translated(parts[1]));
            draw_marker(canvas, centre, entry);
        } else {
            canvas.sprite(sprites::ring, centre, reference_radius, theme::print);
        }
        canvas.text(room, name, theme::label.left());
    }
}

/// Returns the room for the curves.
Rect draw_axes(Canvas& canvas, Rect area, const Chart& chart) {
    canvas.text(area.cut_top(theme::line_height, 12), chart.up, theme::strong_label.left());
    canvas.text(area.cut_bottom(theme::line_height), chart.plan->across,
                theme::strong_label.right());
    const Rect below = area.cut_bottom(theme::line_height, 10);
    const Rect beside = area.cut_left(52, 6);
    for (const int percent : {0, 25, 50, 75, 100}) {
        const float y = place(area, 0, percent / 100.0).y;
        canvas.box({area.x, y - 0.5F, area.width, 1}, 0,
                   percent == 0 ? theme::soft_print : theme::paper_rule);
        canvas.text({beside.x, y - 10, beside.width, 20}, message("{1}%", percent),
                    theme::label.right());
    }
    const int places = size_of(chart.plan->places);
    for (int number = 0; number < places; ++number) {
        const Point centre{place(area, chart.across(number), 0).x, below.centre().y};
        canvas.text(Rect::around(centre, area.width / real(places), below.height),
                    chart.plan->places[number].label, theme::label);
    }
    return area;
}

void draw_curve(Canvas& canvas, Rect area, const std::vector<Chart::Mark>& marks, int curve) {
    for (int number = 0; number < size_of(marks); ++number) {
        const Chart::Mark& mark = marks[number];
        const Point at = place(area, mark.across, mark.estimate.mean);
        if (number > 0) {
            canvas.line(place(area, marks[number - 1].across, marks[number - 1].estimate.mean), at,
                        2.6F, pen_of(curve));
        }
        const Point highest = place(area, mark.across, mark.highest());
        canvas.box({at.x - 0.75F, highest.y, 1.5F, place(area, 0, mark.lowest()).y - highest.y}, 0,
                   pen_of(curve));
        if (const auto& reference = mark.estimate.reference) {
            canvas.sprite(sprites::ring, place(area, mark.across, *reference), reference_radius,
                          theme::print);
        }
        draw_marker(canvas, at, curve);
    }
}

} // namespace

void draw_chart(Surface surface, Rect sheet, const Chart& chart, std::optional<Condition> chosen,
                std::function<void(Condition)> pick) {
    Canvas& canvas = surface.canvas;
    sheet = sheet.inset(theme::padding, theme::gap);
    draw_legend(canvas, sheet, chart);
    const Rect area = draw_axes(canvas, sheet, chart);
    std::vector<std::pair<Point, Condition>> points;
    for (const Chart::Curve& curve : chart.curves) {
        for (const Chart::Mark& mark : curve.marks) {
            points.emplace_back(place(area, mark.across, mark.estimate.mean), mark.condition);
            if (mark.condition == chosen) {
                canvas.box(Rect::around(points.back().first, 30, 30), theme::corner,
                           theme::lit_key_top);
            }
        }
    }
    for (int curve = 0; curve < size_of(chart.curves); ++curve) {
        draw_curve(canvas, area, chart.curves[curve].marks, curve);
    }
    if (points.empty()) {
        return;
    }
    const auto pick_nearest = [points, pick = std::move(pick)](Point at) {
        pick(std::ranges::min(points, {}, [&](const auto& point) {
                 return std::hypot(point.first.x - at.x, point.first.y - at.y);
             }).second);
    };
    surface.controls.add({"chart", area.inset(0, -12), pick_nearest, nullptr, nullptr,
                          Grid{area, size_of(chart.plan->places), 20}.pitch()});
}

} // namespace mark1::ui
