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
    std::vector<Message> choices; ///< With no arguments.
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

/// A lesson's picture in the menu.
enum class Cover : std::uint8_t {
    racks,
    pixels,
    bicycle,
    threshold,
    fruit,
    turning_dial,
    switches,
    dial_picture,
    pen_and_eraser,
    lamps_and_wires,
    faces,
    digit_and_wires
};

struct LessonEntry {
    std::string_view name;
    Message title;
    Message summary;
    Cover cover;
    bool on_short_route; ///< One of those for a class that has only one period.
    std::unique_ptr<Lesson> (*make)();
    int steps = size_of(make()->steps());
};

/// In the order in which they are taught. The menu numbers them from 0.
const std::vector<LessonEntry>& lesson_list();
/// Null if there is none of that name.
const LessonEntry* find_lesson(std::string_view name);

std::unique_ptr<Lesson> story_lesson();
std::unique_ptr<Lesson> pixels_lesson();
std::unique_ptr<Lesson> weighted_sum_lesson();
std::unique_ptr<Lesson> threshold_lesson();
std::unique_ptr<Lesson> fruit_lesson();
std::unique_ptr<Lesson> learning_rule_lesson();
std::unique_ptr<Lesson> xor_lesson();
std::unique_ptr<Lesson> weights_as_picture_lesson();
std::unique_ptr<Lesson> shortcut_lesson();
std::unique_ptr<Lesson> mark_one_lesson();
std::unique_ptr<Lesson> opinions_lesson();
std::unique_ptr<Lesson> learned_wires_lesson();

} // namespace mark1
