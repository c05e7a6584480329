#include "mark1/exhibit/lessons/machine_lesson.hpp"

#include "mark1/learning/evaluation.hpp"

#include <cmath>

namespace mark1 {

Settings lesson_settings(Wiring wiring, Camera camera) {
    return {.wiring = {wiring},
            .aids = {.framing = camera.framing,
                     .even_strokes = camera.even_strokes,
                     .dead_zone = false,
                     .shifts = false,
                     .close_up = false,
                     .mirror = false},
            .framing_set_by = SetBy::person};
}

void MachineLesson::build_machine(CardSet set, const Settings& settings) {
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
    trained_for_ = console_->trains_itself() ? trained_for_ + time : RealTime{0};
    const double seconds = std::chrono::duration<double>(trained_for_).count();
    const double haste = std::pow(3, std::clamp(seconds - 2, 0.0, 5.0));
    console_->advance(std::chrono::duration_cast<RealTime>(time * haste));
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
    return {"train", practising ? message("Stop") : message("Start training"),
            [this] { console_->toggle_practice(); }, practising || learner().passes == 0};
}

bool MachineLesson::training_over() const {
    const int passes_allowed = Practice::usual_passes(learner(), deck());
    return gets_all_right() || (!is_training() && learner().passes >= passes_allowed);
}

bool MachineLesson::gets_all_right() const {
    return !is_training() && deck().size() > 0 && evaluate(learner(), deck()).mistakes.empty();
}

Message MachineLesson::training_score() const {
    const Evaluation result = evaluate(learner(), deck());
    return learner().passes == 0
               ? message("It has not been trained yet.")
               : message("Training cards right: {1} of {2}", result.right(), result.cards);
}

Gallery MachineLesson::marked_cards(Message title, bool with_names) const {
    Gallery gallery{std::move(title)};
    const auto answers = responses(learner().machine, deck().retinas());
    for (int card = 0; card < deck().size(); ++card) {
        const int label = deck().label(card);
        gallery.items.push_back(
            {deck().retinas()[card],
             with_names ? verbatim(named(learner().classes[label])) : Message{},
             learner().passes == 0 ? Verdict::none : verdict_of(answers[card].answer() == label)});
    }
    return gallery;
}

DialPicture MachineLesson::dial_picture() const {
    return {
        message("The {1} dials", learner().machine.plugboard().size()), machine_in_view(),
        message("Gold: {1}. Blue: {2}.", named(learner().classes[1]), named(learner().classes[0]))};
}

bool MachineLesson::is_training() const {
    return console_->queue().training() != nullptr;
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
    return decimal(Dial::volts_of(steps), 1);
}

int highest_dial(const Machine& machine) {
    const Potentiometers& dials = machine.dials();
    int highest = 0;
    for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
        highest = dials.dial(unit).steps > dials.dial(highest).steps ? unit : highest;
    }
    return highest;
}

} // namespace mark1
