#pragma once

#include "mark1/exhibit/lessons/lesson_player.hpp"
#include "mark1/ui/screens/console/scene.hpp"
#include "mark1/ui/screens/lessons/step_controls.hpp"

namespace mark1::ui {

/// What a step is drawn with.
struct StepScene : Surface {
    PictureCache& pictures;
    View& tour_view;
    Action choose_table;
    Action paste_table;
    ControlsInView& controls_in_view;
};

/// The figures, the words and the controls.
void draw_step(const StepScene& scene, Rect area, const LessonPlayer& player);

/// The step's text with its bet, or its goal and hint; or else what it has shown.
void draw_step_words(Canvas& canvas, Rect area, const LessonPlayer& player);

} // namespace mark1::ui
