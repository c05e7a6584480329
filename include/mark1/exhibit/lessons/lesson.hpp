#pragma once

#include "mark1/exhibit/lessons/stage.hpp"

namespace mark1 {

/// A value that is either known when a step is written, or worked out from what has happened.
template <typename Value>
class WorkedOut {
public:
    WorkedOut(Value known = {}) : get_([known] { return known; }) {}
    WorkedOut(std::invocable auto work_out) : get_(work_out) {}

    Value operator()() const { return get_(); }

private:
    std::function<Value()> get_;
};

/// What the pupil predicts, before anything can be tried.
struct Bet {
    static constexpr int matter_of_opinion = -1;

    Message question;
    std::vector<Message> choices;
    /// The right one. It is asked for when the goal is met.
    WorkedOut<int> outcome;
    /// If the step's own stage would give the answer away.
    std::function<Stage()> stage = nullptr;
    /// If the step's own text speaks of what cannot yet be seen or done.
    std::optional<Message> text{};
};

/// All that there is to one step. Its functions refer to the lesson that made it.
struct LessonStep {
    Message text;
    std::optional<Bet> bet{};
    Message goal{};
    Message hint{};
    /// What meeting the goal has shown.
    WorkedOut<Message> finding;
    /// For those who want the formulas. The lesson's idea is whole without it.
    bool goes_further = false;
    /// Any step may come first. It may keep what the pupil made in the one before.
    std::function<void()> set_up = [] {};
    /// What the pupil sees and can do just now.
    std::function<Stage()> stage;
    /// By default there is only the bet to place.
    std::function<bool()> goal_met = [] { return true; };
    /// Meets the goal, at once or as time passes.
    std::function<void()> solve = [] {};
};

/// Something to do in a few steps, and the state that those share. The menu makes one of each just
/// to count its steps, so all work belongs in a step's `set_up`.
class Lesson {
public:
    virtual ~Lesson() = default;

    [[nodiscard]] virtual std::vector<LessonStep> steps() = 0;
    /// Returns whether anything moved.
    virtual bool advance(RealTime /*time*/) { return false; }
};

} // namespace mark1
