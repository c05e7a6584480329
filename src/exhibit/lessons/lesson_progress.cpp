#include "mark1/exhibit/lessons/lesson_progress.hpp"

#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

namespace mark1 {
namespace {

std::string name_of_step(const LessonEntry& entry, int step) {
    return std::string(entry.name) + '/' + std::to_string(step + 1);
}

} // namespace

void LessonProgress::note_goal_met(const LessonEntry& entry, int step) {
    steps.insert(name_of_step(entry, step));
    if (step + 1 == entry.steps) {
        lessons.emplace(entry.name);
    }
}

bool LessonProgress::finished(const LessonEntry& entry) const {
    return lessons.contains(entry.name);
}

bool LessonProgress::goal_met(const LessonEntry& entry, int step) const {
    return steps.contains(name_of_step(entry, step));
}

int LessonProgress::step_to_resume(const LessonEntry& entry) const {
    int step = finished(entry) ? 0 : entry.steps - 1;
    while (step > 0 && !goal_met(entry, step - 1)) {
        --step;
    }
    return step;
}

} // namespace mark1
