#pragma once

#include "mark1/exhibit/lessons/stage.hpp"

namespace mark1 {

/// All that there is to one step. Its functions refer to the lesson that made it.
struct LessonStep {
    Message text;
    Message goal;
    Message hint;
    /// Any step may come first. It may keep what the pupil made in the one before.
    std::function<void()> set_up;
    /// What the pupil sees and can do just now.
    std::function<Stage()> stage;
    std::function<bool()> goal_met;
    /// Meets the goal, at once or as time passes.
    std::function<void()> solve;
};

/// Something to do in a few steps, and the state that those share.
class Lesson {
public:
    virtual ~Lesson() = default;

    [[nodiscard]] virtual std::vector<LessonStep> steps() = 0;
    /// Returns whether anything moved.
    virtual bool advance(RealTime /*time*/) { return false; }
};

struct LessonEntry {
    std::string_view name;
    Message title;
    Message summary;
    bool on_short_route; ///< One of those for a class that has only one period.
    std::unique_ptr<Lesson> (*make)();
};

/// In the order in which they are taught.
const std::vector<LessonEntry>& lesson_list();

std::unique_ptr<Lesson> pixels_lesson();
std::unique_ptr<Lesson> weighted_sum_lesson();
std::unique_ptr<Lesson> threshold_lesson();
std::unique_ptr<Lesson> fruit_lesson();
std::unique_ptr<Lesson> learning_rule_lesson();
std::unique_ptr<Lesson> xor_lesson();
std::unique_ptr<Lesson> weights_as_picture_lesson();
std::unique_ptr<Lesson> shortcut_lesson();
std::unique_ptr<Lesson> mark_one_lesson();

} // namespace mark1
