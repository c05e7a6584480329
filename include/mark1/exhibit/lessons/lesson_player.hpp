#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

namespace mark1 {

/// A pupil's way through one lesson. It works out the stage and checks the goal after each action
/// and as time passes, so that looking at them changes nothing and costs nothing.
class LessonPlayer {
public:
    /// What is said once the goal is met.
    struct Outcome {
        Message heading; ///< Also says how the bet went.
        bool bet_lost = false;
        Message finding;
    };

    explicit LessonPlayer(const LessonEntry& entry, int step_number = 0);
    LessonPlayer(const LessonPlayer&) = delete;
    LessonPlayer& operator=(const LessonPlayer&) = delete;

    void go_to(int step_number);
    /// Begins the step again, with nothing kept.
    void reset();

    /// There is none before the bet, since it might give that away.
    void toggle_hint() { hint_shown_ = !hint_shown_ && !betting_; }
    void solve();
    /// Returns whether there is anything new to see.
    bool advance(RealTime time);

    [[nodiscard]] const LessonEntry& entry() const { return entry_; }
    /// From 0.
    [[nodiscard]] int step_number() const { return step_number_; }
    [[nodiscard]] int step_count() const { return size_of(steps_); }
    [[nodiscard]] bool on_last_step() const { return step_number_ + 1 == step_count(); }
    [[nodiscard]] const LessonStep& step() const { return steps_[step_number_]; }
    /// Each of its actions replaces it. They do nothing once the step has been left. Until the bet
    /// is placed, its only controls are the choices.
    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// Null once the bet is placed.
    [[nodiscard]] const Bet* open_bet() const;
    [[nodiscard]] bool hint_shown() const { return hint_shown_; }
    /// Once met, the goal stays met, so that the pupil may go on playing.
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    [[nodiscard]] bool reached() const { return outcome_.has_value(); }

private:
    [[nodiscard]] Outcome work_out_outcome() const;
    [[nodiscard]] Stage stage_for(const Bet& bet);
    void update();
    template <typename... Arguments>
    void update_after(std::function<void(Arguments...)>& action);

    const LessonEntry& entry_;
    std::unique_ptr<Lesson> lesson_;
    std::vector<LessonStep> steps_;
    int step_number_;
    Stage stage_;
    /// Made anew for each step. A control may be held for longer, so actions point to it weakly.
    std::shared_ptr<LessonPlayer*> during_step_;
    bool betting_ = false;
    std::optional<int> choice_;
    bool hint_shown_ = false;
    std::optional<Outcome> outcome_;
};

} // namespace mark1
