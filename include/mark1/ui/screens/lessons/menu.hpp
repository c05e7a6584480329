#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/lesson_progress.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// A key for each lesson. `open` gets its number.
void draw_lesson_menu(Surface surface, Rect area, const LessonProgress& progress,
                      const std::function<void(int)>& open);

void draw_cover(Canvas& canvas, Rect area, Cover cover);

/// A dot for each step, lit if its goal has been met. Returns their places.
Grid draw_step_dots(Canvas& canvas, Rect area, const LessonEntry& entry,
                    const LessonProgress& progress);

} // namespace mark1::ui
