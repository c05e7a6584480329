#pragma once

#include "mark1/ui/paint/canvas.hpp"

// What a screen is built on: its backdrop, top bar, plates and wells.

namespace mark1::ui {

/// Paints the background, and returns the part of the window that a screen is laid out in.
Rect draw_backdrop(Canvas& canvas);
void title_bar(Canvas& canvas, Rect bar, const Message& subtitle);

/// Takes the strip for the title and its keys off the top of `area`.
Rect cut_top_bar(const Canvas& canvas, Rect& area);
/// Takes places for keys off the right end of the top bar. In a wide window they share `width`.
Grid top_bar_keys(const Canvas& canvas, Rect& bar, int count, float width);

/// A steel plate with four screws.
void plate(Canvas& canvas, Rect area);
/// A plate with a numbered heading. Returns the room inside, and beside the heading.
struct PanelAreas {
    Rect body;
    Rect beside_heading;
};
PanelAreas panel(Canvas& canvas, Rect area, int number, const Message& heading);

/// The heading of a `panel`. Returns the room beside it.
Rect numbered_heading(Canvas& canvas, Rect area, int number, const Message& heading);

/// A window sunk into a plate.
void well(Canvas& canvas, Rect area, Colour ground = theme::well);

} // namespace mark1::ui
