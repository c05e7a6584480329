#pragma once

#include "mark1/learning/learning_curve.hpp"
#include "mark1/machine/potentiometers.hpp"
#include "mark1/ui/paint/canvas.hpp"

#include <span>

namespace mark1::ui {

struct DialFace {
    Point centre;
    Dial dial;
    bool lit;
};

/// Knobs of one size, each in the ring of its lamp. `radius` includes the lamp's glow.
void draw_dials(Canvas& canvas, std::span<const DialFace> faces, float radius);
/// One knob with a scale round it, as large as fits.
void draw_large_dial(Canvas& canvas, Rect area, Dial dial, bool lit);
/// "+6.1 V"
Message volts(Dial dial);

/// An R-unit's lamp, which shows 1 or 0.
void draw_lamp(Canvas& canvas, Point centre, float radius, bool lit);

/// Where a needle stands, from -1 to 1. The scale is squeezed towards its ends, so that a weak
/// answer is easy to see and a strong one still fits.
float deflection(std::int64_t sum, std::int64_t firm_lead);

/// A centre-zero meter, with a band round the zero where the answer is weak.
void draw_needle_meter(Canvas& canvas, Rect face, float deflection, float weak_band);
/// A narrow meter, seen edge on.
void draw_edge_meter(Canvas& canvas, Rect face, float deflection);

void draw_curve(Canvas& canvas, Rect area, const LearningCurve& curve);

} // namespace mark1::ui
