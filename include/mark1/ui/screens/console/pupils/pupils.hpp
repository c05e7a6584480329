#pragma once

#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/exhibit/pupils/pupil_comparison.hpp"
#include "mark1/ui/screens/console/scene.hpp"

namespace mark1::ui {

void draw_pupils(const Scene& scene, PupilComparison& comparison, FileDialog& file_dialog,
                 Action close);

// The two ways in which pupils are compared.
void draw_fooling_table(const Scene& scene, Rect area, PupilComparison& comparison);
void draw_team(const Scene& scene, Rect area, PupilComparison& comparison);
/// Green for a machine that was never fooled, through yellow to red.
Colour colour_of(const Tally& tally);

} // namespace mark1::ui
