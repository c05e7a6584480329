#include "mark1/exhibit/kiosk/kiosk_machine.hpp"

#include <cmath>

namespace mark1 {

KioskMachine::KioskMachine(Learner learner, int pad_side)
    : learner_(std::move(learner)), pad_side_(pad_side), pad_(pad_side) {}

void KioskMachine::press(Point place) {
    constexpr std::size_t strokes_kept = 3;
    if (earlier_.size() == strokes_kept) {
        earlier_.erase(earlier_.begin());
    }
    lift();
    earlier_.emplace_back(pad_, drawn_);
    ++strokes_;
    pad_.press(place, false);
    finger_ = place;
    lamps_lag_ = true;
}

void KioskMachine::drag(Point place) {
    constexpr float longest_step = 0.3F;
    if (!finger_) {
        return;
    }
    const float step = std::hypot(place.x - finger_->x, place.y - finger_->y);
    // The pen follows the leap with its tip lifted, so a fast stroke loses only that one piece.
    if (step > longest_step) {
        pad_.lift();
    } else if (pad_.pen_down()) {
        pad_.drag(place);
    } else {
        pad_.press(*finger_, false);
        pad_.drag(place);
    }
    drawn_ += pad_.pen_down() ? step : 0;
    finger_ = place;
    lamps_lag_ = true;
}

void KioskMachine::lift() {
    pad_.lift();
    finger_.reset();
}

void KioskMachine::undo_stroke() {
    if (can_undo()) {
        lift();
        std::tie(pad_, drawn_) = std::move(earlier_.back());
        earlier_.pop_back();
        --strokes_;
        lamps_lag_ = true;
    }
}

void KioskMachine::clear() {
    lift();
    pad_ = Pad(pad_side_);
    earlier_.clear();
    strokes_ = 0;
    drawn_ = 0;
    lamps_lag_ = true;
}

void KioskMachine::lay(Pad pad) {
    clear();
    pad_ = std::move(pad);
    strokes_ = blank() ? 0 : 1;
    drawn_ = static_cast<float>(strokes_);
}

bool KioskMachine::has_drawing() const {
    // Judged by the strokes, since exposing the card at every touch of the finger would be slow.
    constexpr float shortest = 0.3F;
    return drawn_ >= shortest;
}

void KioskMachine::replace_machine(Learner learner) {
    teaching_.reset();
    learner_ = std::move(learner);
    clear();
}

void KioskMachine::teach(int label) {
    lift();
    // Nothing is rehearsed, so only the card in hand is kept.
    learner_.settings.aids.rehearsal = false;
    teaching_.emplace(
        Teaching{Deck(learner_.settings.aids.camera(), {Card{pad_.card().picture, label}})});
    run_motors(Ticks{0});
}

void KioskMachine::finish_teaching() {
    run_motors(Ticks::max());
}

void KioskMachine::run_motors(Ticks time) {
    if (teaching_) {
        auto& [deck, procedure, trainer] = *teaching_;
        trainer.advance(procedure, learner_, deck, time);
        if (trainer.phase() == Trainer::Phase::finished) {
            teaching_.reset();
        }
    }
}

void KioskMachine::advance(RealTime time) {
    constexpr RealTime steady = std::chrono::milliseconds{350};
    lamps_held_ = std::max(RealTime{0}, lamps_held_ - time);
    if (lamps_lag_ && lamps_held_ == RealTime{0}) {
        shown_ = retina();
        lamps_lag_ = false;
        lamps_held_ = steady;
    }
    run_motors(clock_.elapse(time));
    focus_.advance(time);
    if (focus_.part() == RoomPart::unit) {
        focus_.follow(machine_in_view());
    }
}

Response KioskMachine::response() const {
    Machine machine = learner().machine;
    machine.show(retina());
    return machine.response();
}

Machine KioskMachine::machine_in_view() const {
    Machine machine = learner().machine;
    machine.show(shown_);
    return machine;
}

} // namespace mark1
