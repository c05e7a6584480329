#pragma once

#include "mark1/exhibit/lessons/lesson_player.hpp"
#include "mark1/ui/screens/console/scene.hpp"

namespace mark1::ui {

/// What a narrow window shows of a step that it cannot show whole.
struct NarrowStepView {
    bool reading = true; ///< The text, in place of the controls.
    int slider = 0;
    int button_page = 0;
};

/// What a step is drawn with.
struct StepSurface : Surface {
    PictureCache& pictures;
    View& tour_view;
    Action choose_table;
    Action paste_table;
    NarrowStepView& narrow_view;
};

/// The stage, with the step's text, goal and hint beside or below it.
void draw_step(const StepSurface& surface, Rect area, const LessonPlayer& player);

/// The same in an upright window.
void draw_narrow_step(const StepSurface& surface, Rect area, const LessonPlayer& player);

// What both layouts are made of.
std::vector<Button> buttons_of(const StepSurface& surface, const Stage& stage);
void draw_buttons(Surface surface, const Grid& grid, const std::vector<Button>& buttons);
void draw_figure_of(const StepSurface& surface, Rect area, const Stage& stage, int place);
void draw_tour(const StepSurface& surface, Rect area, const ConsoleTour& tour);
void draw_goal(Canvas& canvas, Rect area, const LessonStep& step, bool reached);
void draw_hint(Canvas& canvas, Rect area, const LessonStep& step);

} // namespace mark1::ui
