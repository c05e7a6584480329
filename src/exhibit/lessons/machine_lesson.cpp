#include "mark1/exhibit/lessons/machine_lesson.hpp"

#include "mark1/learning/evaluation.hpp"

namespace mark1 {

void MachineLesson::set_up(CardSet set, Wiring wiring, Camera camera) {
    const Settings settings{.wiring = {wiring},
                            .aids = {camera.framing, camera.even_strokes, false, false, true},
                            .framing_choice = FramingChoice::person};
    auto card_source = std::make_shared<const CardSource>(CardSource{"", set, {}});
    Console fresh(Session::of(Learner::fresh(set.classes, settings), std::move(set.cards),
                              std::move(card_source))
                      .finish());
    fresh.set_speed(Speed::tenfold);
    // In place, since the controls now on screen refer to it.
    if (console_) {
        *console_ = std::move(fresh);
    } else {
        console_ = std::make_unique<Console>(std::move(fresh));
    }
}

bool MachineLesson::advance(RealTime time) {
    if (!console_) {
        return false;
    }
    const bool busy = console_->busy();
    console_->advance(time);
    return busy;
}

void MachineLesson::train_at_once() {
    const Speed speed = console_->queue().pace().speed();
    console_->set_speed(Speed::max);
    if (!console_->trains_itself()) {
        console_->toggle_practice();
    }
    while (advance(std::chrono::seconds{1})) {
    }
    console_->set_speed(speed);
}

Button MachineLesson::train_button() {
    const bool practising = console_->trains_itself();
    return {"train", practising ? message("Stop") : message("Train itself"),
            [this] { console_->toggle_practice(); }, practising};
}

bool MachineLesson::learned() const {
    return !training() && deck().size() > 0 && evaluate(learner(), deck()).mistakes.empty();
}

Message MachineLesson::training_score() const {
    const Evaluation result = evaluate(learner(), deck());
    return message("Training cards right: {1} of {2}", result.right(), result.cards);
}

bool MachineLesson::training() const {
    return console_->queue().training() != nullptr;
}

bool MachineLesson::card_shifted() const {
    const Distortion moved = console_->pad().card().distortion;
    return moved.right != 0 || moved.down != 0;
}

const Learner& MachineLesson::learner() const {
    return console_->session().learner;
}

const Deck& MachineLesson::deck() const {
    return *console_->session().deck;
}

Machine MachineLesson::machine_in_view() const {
    return console_->machine_in_view();
}

Argument volts(std::int64_t steps) {
    return decimal(static_cast<double>(steps) * Dial::stop_volts / Dial::stop, 1);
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
