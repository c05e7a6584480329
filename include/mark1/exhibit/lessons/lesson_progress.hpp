#pragma once

#include "mark1/exhibit/lessons/lesson_list.hpp"

#include <set>
#include <string>

namespace mark1 {

struct LessonEntry;

/// What a pupil has done. It is kept from one run to the next.
struct LessonProgress {
    using Names = std::set<std::string, std::less<>>;

    Names lessons{}; ///< Those whose last goal was met.
    Names steps{};   ///< As in "fruit/2".

    void note_goal_met(const LessonEntry& entry, int step);
    [[nodiscard]] bool finished(const LessonEntry& entry) const;
    [[nodiscard]] bool goal_met(const LessonEntry& entry, int step) const;
    /// The step after the furthest whose goal was met; or the first, in a finished lesson.
    [[nodiscard]] int step_to_resume(const LessonEntry& entry) const;

    bool operator==(const LessonProgress&) const = default;
};

} // namespace mark1
