#pragma once

#include "mark1/ui/paint/canvas.hpp"

// Small things that are drawn over others.

namespace mark1::ui {

/// Round a rectangle and back to the start, in shares of its size.
constexpr std::array<Point, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};

void outline(Canvas& canvas, Rect area, float width, Colour colour);
void dashed_line(Canvas& canvas, Point from, Point to, float width, float dash, Colour colour);
void dashed_outline(Canvas& canvas, Rect area, Colour colour);
void cross(Canvas& canvas, Point centre, float radius, Colour colour);
/// A tick on green, or a cross on red.
void verdict_disc(Canvas& canvas, Point centre, float radius, bool right);
/// A plus or a minus, so that the sign of a thing never rests on its colour alone.
void sign_mark(Canvas& canvas, Point centre, float radius, bool positive, Colour colour);

} // namespace mark1::ui
