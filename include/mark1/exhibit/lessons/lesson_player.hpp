#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"

namespace mark1 {

/// A pupil's way through one lesson. It works out the stage and checks the goal after each action
/// and as time passes, so that looking at them changes nothing and costs nothing.
class LessonPlayer {
public:
    explicit LessonPlayer(const LessonEntry& entry);
    LessonPlayer(const LessonPlayer&) = delete;
    LessonPlayer& operator=(const LessonPlayer&) = delete;

    void go_to(int step_number);
    /// Begins the step again, with nothing kept.
    void reset();
    void show_hint() { hint_shown_ = true; }
    void solve();
    /// Returns whether there is anything new to see.
    bool advance(RealTime time);

    [[nodiscard]] const LessonEntry& entry() const { return entry_; }
    /// From 0.
    [[nodiscard]] int step_number() const { return step_number_; }
    [[nodiscard]] int step_count() const { return size_of(steps_); }
    [[nodiscard]] bool on_last_step() const { return step_number_ + 1 == step_count(); }
    [[nodiscard]] const LessonStep& step() const { return steps_[step_number_]; }
    /// Each of its actions replaces it. They do nothing once the step has been left.
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] bool hint_shown() const { return hint_shown_; }
    /// Once met, the goal stays met, so that the pupil may go on playing.
    [[nodiscard]] bool reached() const { return reached_; }

private:
    void update();
    template <typename... Arguments>
    void update_after(std::function<void(Arguments...)>& action);

    const LessonEntry& entry_;
    std::unique_ptr<Lesson> lesson_;
    std::vector<LessonStep> steps_;
    int step_number_ = 0;
    Stage stage_;
    /// Made anew for each step. A control may be held for longer, so actions point to it weakly.
    std::shared_ptr<LessonPlayer*> during_step_;
    bool hint_shown_ = false;
    bool reached_ = false;
};

} // namespace mark1
