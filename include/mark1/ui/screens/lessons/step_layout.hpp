#pragma once

#include "mark1/exhibit/lessons/lesson_player.hpp"
#include "mark1/ui/screens/console/scene.hpp"

namespace mark1::ui {

/// What a step is drawn with.
struct StepSurface : Surface {
    PictureCache& pictures;
    View& tour_view;
    Action choose_table;
};

/// The stage, with the step's text, goal and hint beside or below it.
void draw_step(const StepSurface& surface, Rect area, const LessonPlayer& player);

void draw_buttons(Surface surface, const Grid& grid, const std::vector<Button>& buttons);

} // namespace mark1::ui
