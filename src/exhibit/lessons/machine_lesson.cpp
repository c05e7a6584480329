#include "mark1/exhibit/lessons/machine_lesson.hpp"

#include "mark1/learning/evaluation.hpp"

namespace mark1 {

void MachineLesson::set_up(CardSet set, Wiring wiring, Camera camera) {
    const Settings settings{.wiring = {wiring},
                            .aids = {camera.framing, camera.even_strokes, false, false, true},
                            .framing_choice = FramingChoice::person};
    auto card_source = std::make_shared<const CardSource>(CardSource{"", set, {}});
    Console fresh(Session(Learner::fresh(set.classes, settings), std::move(set.cards),
                          std::move(card_source)));
    fresh.set_speed(Speed::tenfold);
    // In place, since the controls now on screen refer to it.
    if (console_) {
        *console_ = std::move(fresh);
    } else {
        console_ = std::make_unique<Console>(std::move(fresh));
    }
}

bool MachineLesson::advance(RealTime time) {
    const bool busy = console_->busy();
    console_->advance(time);
    return busy;
}

void MachineLesson::train_at_once() {
    const Speed speed = console_->speed();
    console_->set_speed(Speed::max);
    if (!console_->practising()) {
        console_->toggle_practice();
    }
    while (advance(std::chrono::seconds{1})) {
    }
    console_->set_speed(speed);
}

Button MachineLesson::train_button() {
    const bool training = console_->practising();
    return {"train", training ? message("Stop") : message("Train itself"),
            [this] { console_->toggle_practice(); }, training};
}

bool MachineLesson::learned() const {
    const Session& session = console_->session();
    return console_->job() == nullptr && session.deck.size() > 0 &&
           evaluate(session.learner, session.deck).mistakes.empty();
}

Message MachineLesson::training_score() const {
    const Evaluation result = evaluate(console_->session().learner, console_->session().deck);
    return message("Training cards right: {1} of {2}", result.right(), result.cards);
}

Card card_of(const Retina& retina, int label) {
    return {std::make_shared<const Picture>(picture_of(retina)), label};
}

void light_block(Retina& retina, int left, int top, int width, int height) {
    for (int row = top; row < top + height; ++row) {
        retina.set_row(row, retina.row(row) | ((1U << width) - 1) << left);
    }
}

} // namespace mark1
