#pragma once

#include "mark1/ui/screens/console/scene.hpp"

namespace mark1::ui {

// What the middle panel can show above...
void draw_bay(const Scene& scene, Rect area);
void draw_room_view(const Scene& scene, Rect area);
void draw_why(const Scene& scene, Rect area);
void draw_map(const Scene& scene, Rect area);
void draw_mistakes(const Scene& scene, Rect area);
void draw_taught_cards(const Scene& scene, Rect area);

// ...and below.
void draw_close_up(const Scene& scene, Rect area);
void draw_unit_inspector(const Scene& scene, Rect area, int unit);
void draw_cell_inspector(const Scene& scene, Rect area, int cell);

} // namespace mark1::ui
