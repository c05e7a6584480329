#pragma once

#include "mark1/exhibit/lessons/stage.hpp"

namespace mark1 {

struct LessonStep {
    Message text;
    Message goal;
    Message hint;
};

/// Something to do, in a few steps, each with a goal that can be checked.
class Lesson {
public:
    virtual ~Lesson() = default;

    [[nodiscard]] virtual std::vector<LessonStep> steps() const = 0;
    /// Sets the stage for a step. It may keep what the pupil made in the one before.
    void enter(int step) {
        step_ = step;
        prepare();
    }
    [[nodiscard]] int step() const { return step_; }

    /// Its actions refer to this lesson.
    [[nodiscard]] virtual Stage stage() = 0;
    [[nodiscard]] virtual bool goal_met() const = 0;
    virtual void solve() = 0;
    /// Returns whether anything moved.
    virtual bool advance(RealTime /*time*/) { return false; }

protected:
    virtual void prepare() = 0;

private:
    int step_ = 0;
};

struct LessonEntry {
    std::string_view name;
    Message title;
    Message summary;
    bool core; ///< On the route for one period.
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

/// A pupil's way through one lesson.
class LessonPlayer {
public:
    explicit LessonPlayer(const LessonEntry& entry);

    void go_to(int step);
    void reset();
    void show_hint() { hint_shown_ = true; }
    void solve();

    [[nodiscard]] const LessonEntry& entry() const { return *entry_; }
    [[nodiscard]] Lesson& lesson() { return *lesson_; }
    [[nodiscard]] bool hint_shown() const { return hint_shown_; }
    /// Looks at the goal. Once met, it stays met, so that the pupil may go on playing.
    bool reached();

private:
    const LessonEntry* entry_;
    std::unique_ptr<Lesson> lesson_;
    bool hint_shown_ = false;
    bool reached_ = false;
};

} // namespace mark1
