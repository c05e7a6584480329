#pragma once

#include "mark1/exhibit/lessons/figures/figures.hpp"
#include "mark1/ui/paint/canvas.hpp"

namespace mark1::ui {

// Each is drawn in the largest square that fits.
void draw_thing(Canvas& canvas, Rect area, Thing thing);
void draw_illustration(Canvas& canvas, Rect area, const Illustration& illustration);

/// On a square of 100 by 100, with a rule along its width and its height.
void draw_measured_fruit(Canvas& canvas, const MeasuredFruit& fruit);

/// A tick or a cross, in a disc.
void draw_verdict(Canvas& canvas, Point centre, float radius, Verdict verdict);

/// A knob like the machine's own. `turn` runs from -1 to 1.
void draw_weight_dial(Canvas& canvas, Point centre, float radius, double turn, bool lit = false);

} // namespace mark1::ui
