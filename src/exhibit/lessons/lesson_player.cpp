#include "mark1/exhibit/lessons/lesson_player.hpp"

namespace mark1 {

LessonPlayer::LessonPlayer(const LessonEntry& entry) : entry_(entry) {
    reset();
}

void LessonPlayer::go_to(int step_number) {
    during_step_ = std::make_shared<LessonPlayer*>(this);
    step_number_ = step_number;
    hint_shown_ = false;
    reached_ = false;
    step().set_up();
    update();
}

void LessonPlayer::reset() {
    lesson_ = entry_.make();
    steps_ = lesson_->steps();
    go_to(step_number_);
}

void LessonPlayer::solve() {
    step().solve();
    hint_shown_ = true;
    update();
}

bool LessonPlayer::advance(RealTime time) {
    const bool moved = lesson_->advance(time);
    const bool was_reached = reached_;
    // On a tour, the pupil works the console with no word to the lesson.
    if (moved || stage_.tour) {
        update();
    }
    return moved || reached_ != was_reached;
}

template <typename... Arguments>
void LessonPlayer::update_after(std::function<void(Arguments...)>& action) {
    if (action) {
        action = [act = std::move(action),
                  during_step = std::weak_ptr(during_step_)](Arguments... arguments) {
            if (const auto player = during_step.lock()) {
                act(arguments...);
                (*player)->update();
            }
        };
    }
}

void LessonPlayer::update() {
    reached_ = reached_ || step().goal_met();
    stage_ = step().stage();
    for (Figure& figure : stage_.figures) {
        std::visit(
            [this]<typename Kind>(Kind& kind) {
                if constexpr (std::is_same_v<Kind, Plot>) {
                    update_after(kind.press);
                    update_after(kind.drag);
                    update_after(kind.release);
                } else if constexpr (!std::is_same_v<Kind, HistoryPage>) {
                    update_after(kind.touch);
                }
            },
            figure);
    }
    for (Slider& slider : stage_.sliders) {
        update_after(slider.set);
    }
    for (Button& button : stage_.buttons) {
        update_after(button.press);
    }
    if (stage_.tour) {
        update_after(stage_.tour->unit_picked);
    }
    update_after(stage_.take_table);
}

} // namespace mark1
