#pragma once

#include "mark1/exhibit/pictogram.hpp"
#include "mark1/ui/paint/canvas.hpp"

namespace mark1::ui {

void draw_pictogram(Canvas& canvas, Rect area, Pictogram pictogram, Colour ink);

} // namespace mark1::ui
