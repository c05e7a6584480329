#include "mark1/exhibit/console/console.hpp"

namespace mark1 {
namespace {

// Long enough to bridge the gap between two strokes, and to read the answer.
constexpr RealTime hand_pause = std::chrono::milliseconds{1500};

} // namespace

Pad& Console::touch_pad() {
    take_over_from_practice();
    remember();
    notice_.reset();
    hand_lingers_ = job_ ? hand_pause : RealTime{0};
    return pad_;
}

void Console::press_pen(Point place) {
    touch_pad().press(place, erasing_);
}

void Console::drag_pen(Point place) {
    pad_.drag(place);
}

void Console::lift_pen() {
    hand_lingers_ = job_ && pad_.pen_down() ? hand_pause : hand_lingers_;
    pad_.lift();
}

void Console::clear_pad() {
    touch_pad() = Pad();
    erasing_ = false;
}

void Console::next_card() {
    auto [card, class_name] = session_.card_source->deal(session_.learner.classes, cards_dealt_++);
    touch_pad() = Pad(std::move(card), std::move(class_name));
}

void Console::lay_card(const Card& card) {
    lay_picture(card, session_.learner.classes[card.label]);
}

void Console::lay_picture(const Card& card, const std::string& caption) {
    Pad laid(card, caption);
    touch_pad() = std::move(laid);
}

void Console::invert_card() {
    Card card = pad().card();
    card.picture = std::make_shared<const Picture>(inverted(*card.picture));
    lay_picture(card, pad().caption());
}

void Console::distort_card(const Distortion& distortion) {
    touch_pad().distort(distortion);
}

void Console::flip_cell(int cell) {
    Distortion distortion = pad().card().distortion;
    distortion.flipped.flip(cell);
    distort_card(distortion);
}

void Console::shift_card(int right, int down) {
    Distortion distortion = pad().card().distortion;
    distortion.shift(right, down);
    distort_card(distortion);
}

void Console::turn_card(int turns) {
    Distortion distortion = pad().card().distortion;
    distortion.turn(turns);
    distort_card(distortion);
}

void Console::speckle_card() {
    Distortion distortion = pad().card().distortion;
    distortion.speckle(speckles_++);
    distort_card(distortion);
}

std::optional<Trial> Console::trial_in_view() const {
    return job_ && !hand_on_card() ? std::optional(job_->trainer().trial()) : std::nullopt;
}

Machine Console::machine_in_view() const {
    Machine machine = session_.learner.machine;
    if (!trial_in_view()) {
        machine.show(pad().retina(session_.deck.camera()));
        machine.stop_motors();
    }
    return machine;
}

} // namespace mark1
