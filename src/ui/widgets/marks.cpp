#include "mark1/ui/widgets/marks.hpp"

#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui {

void outline(Canvas& canvas, Rect area, float width, Colour colour) {
    for (int side = 0; side < 4; ++side) {
        const Rect edge = Rect::around(area.at(corners[side]), 0, 0)
                              .joined(Rect::around(area.at(corners[side + 1]), 0, 0));
        canvas.box(edge.inset(-width / 2), 0, colour);
    }
}

void dashed_line(Canvas& canvas, Point from, Point to, float width, float dash, Colour colour) {
    const Point way = to - from;
    const int pieces = 2 * static_cast<int>(std::hypot(way.x, way.y) / dash / 2) + 1;
    for (int piece = 0; piece < pieces; piece += 2) {
        canvas.line(from + way * (real(piece) / real(pieces)),
                    from + way * (real(piece + 1) / real(pieces)), width, colour);
    }
}

void dashed_outline(Canvas& canvas, Rect area, Colour colour) {
    for (int side = 0; side < 4; ++side) {
        dashed_line(canvas, area.at(corners[side]), area.at(corners[side + 1]), 1, 5, colour);
    }
}

void cross(Canvas& canvas, Point centre, float radius, Colour colour) {
    for (const float degrees : {45.F, 135.F}) {
        canvas.line(towards(centre, degrees, radius), towards(centre, degrees, -radius),
                    std::max(1.4F, radius / 5), colour);
    }
}

void verdict_disc(Canvas& canvas, Point centre, float radius, bool right) {
    centre = canvas.snapped(centre);
    canvas.sprite(sprites::disc, centre, radius,
                  right ? theme::tick : theme::needle.mixed(theme::fault, 0.4F));
    if (!right) {
        return cross(canvas, centre, radius * 0.62F, theme::white);
    }
    const Point foot = centre + Point{-0.12F, 0.4F} * radius;
    for (const Point end : {Point{-0.5F, 0}, Point{0.5F, -0.38F}}) {
        canvas.line(foot, centre + end * radius, std::max(1.4F, radius / 5), theme::white);
    }
}

void sign_mark(Canvas& canvas, Point centre, float radius, bool positive, Colour colour) {
    centre = canvas.snapped(centre);
    const float width = std::max(canvas.narrow() ? 1 : 1.5F, radius / 2.5F);
    canvas.line(centre - Point{radius, 0}, centre + Point{radius, 0}, width, colour);
    if (positive) {
        canvas.line(centre - Point{0, radius}, centre + Point{0, radius}, width, colour);
    }
}

} // namespace mark1::ui
