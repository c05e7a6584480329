#pragma once

#include "mark1/ui/screens/console/scene.hpp"

namespace mark1::ui {

void draw_drawer(const Scene& scene, Rect area);
/// Two rows of `columns`; or in a narrow window, more and shorter rows for `count` things.
Grid drawer_places(const Scene& scene, Rect area, int columns, int count, float gap = 7);
void draw_classes_tab(const Scene& scene, Rect area);
void draw_knobs(const Scene& scene, Rect area, Knob::Group group);

} // namespace mark1::ui
