#pragma once

#include "mark1/experiments/experiment.hpp"
#include "mark1/ui/paint/canvas.hpp"

namespace mark1::ui {

/// A few of the complete results as bars, for a page that has no room for the plot: each series at
/// the featured place; or, if there is only one, its two ends and that place.
void draw_score_bars(Canvas& canvas, Rect sheet, const Results& results);

} // namespace mark1::ui
