#include "mark1/exhibit/lessons/lesson_player.hpp"

#include "mark1/exhibit/lessons/lesson_list.hpp"

namespace mark1 {
namespace {

void for_each_action(Stage& stage, const auto& visit) {
    for (Figure& figure : stage.figures) {
        std::visit(
            [&](auto& kind) {
                if constexpr (requires { kind.touch; }) {
                    visit(kind.touch);
                }
                if constexpr (requires { kind.drag; }) {
                    visit(kind.drag);
                }
                if constexpr (requires { kind.turn; }) {
                    visit(kind.turn);
                }
                if constexpr (requires { kind.press; }) {
                    visit(kind.press);
                    visit(kind.release);
                }
            },
            figure);
    }
    for (Slider& slider : stage.sliders) {
        visit(slider.set);
    }
    for (Button& button : stage.buttons) {
        visit(button.press);
    }
    if (stage.tour) {
        visit(stage.tour->unit_picked);
    }
    visit(stage.take_table);
}

} // namespace

LessonPlayer::LessonPlayer(const LessonEntry& entry, int step_number)
    : entry_(entry), step_number_(step_number) {
    reset();
}

void LessonPlayer::go_to(int step_number) {
    during_step_ = std::make_shared<LessonPlayer*>(this);
    step_number_ = step_number;
    betting_ = step().bet.has_value();
    choice_.reset();
    hint_shown_ = false;
    outcome_.reset();
    step().set_up();
    update();
}

void LessonPlayer::reset() {
    lesson_ = entry_.make();
    steps_ = lesson_->steps();
    go_to(step_number_);
}

void LessonPlayer::solve() {
    betting_ = false;
    step().solve();
    update();
}

bool LessonPlayer::advance(RealTime time) {
    const bool moved = lesson_->advance(time);
    const bool was_reached = reached();
    // On a tour, the pupil works the console with no word to the lesson.
    if (moved || stage_.tour) {
        update();
    }
    return moved || reached() != was_reached;
}

const Bet* LessonPlayer::open_bet() const {
    const std::optional<Bet>& bet = step().bet;
    return betting_ && bet ? &*bet : nullptr;
}

LessonPlayer::Outcome LessonPlayer::work_out_outcome() const {
    Outcome outcome{message("✓ Goal reached"), false, step().finding()};
    const std::optional<Bet>& bet = step().bet;
    if (!bet || !choice_) {
        return outcome;
    }
    const Message& chosen = bet->choices[*choice_];
    if (const int right = bet->outcome(); right == Bet::matter_of_opinion) {
        outcome.heading = message("You chose “{1}”.", chosen);
    } else if (right == *choice_) {
        outcome.heading = message("✓ Your bet was right: “{1}”.", chosen);
    } else {
        outcome.heading =
            message("You bet on “{1}”, but the answer is “{2}”.", chosen, bet->choices[right]);
        outcome.bet_lost = true;
    }
    return outcome;
}

Stage LessonPlayer::stage_for(const Bet& bet) {
    Stage stage = bet.stage ? bet.stage() : step().stage();
    for_each_action(stage, [](auto& action) { action = nullptr; });
    stage.reading.reset();
    stage.sliders.clear();
    stage.buttons.clear();
    for (int choice = 0; choice < size_of(bet.choices); ++choice) {
        stage.buttons.push_back({"bet " + std::to_string(choice), bet.choices[choice],
                                 [this, choice] {
                                     choice_ = choice;
                                     betting_ = false;
                                 },
                                 true});
    }
    return stage;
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
    if (!outcome_ && !betting_ && step().goal_met()) {
        outcome_ = work_out_outcome();
        hint_shown_ = false;
    }
    const Bet* bet = open_bet();
    stage_ = bet != nullptr ? stage_for(*bet) : step().stage();
    for_each_action(stage_, [this](auto& action) { update_after(action); });
}

} // namespace mark1
