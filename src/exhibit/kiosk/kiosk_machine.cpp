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
    earlier_.push_back(pad_);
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
    // The pen follows the leap with its tip lifted, so a fast stroke loses only that one piece.
    if (std::hypot(place.x - finger_->x, place.y - finger_->y) > longest_step) {
        pad_.lift();
    } else if (pad_.pen_down()) {
        pad_.drag(place);
    } else {
        pad_.press(*finger_, false);
        pad_.drag(place);
    }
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
        pad_ = std::move(earlier_.back());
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
    lamps_lag_ = true;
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
    auto& [deck, procedure, trainer] = teaching_.emplace(
        Teaching{Deck(learner_.settings.aids.camera(), {Card{pad_.card().picture, label}})});
    trainer.advance(procedure, learner_, deck, Ticks{0});
}

void KioskMachine::advance(RealTime time) {
    constexpr RealTime steady = std::chrono::milliseconds{350};
    lamps_held_ = std::max(RealTime{0}, lamps_held_ - time);
    if (lamps_lag_ && lamps_held_ == RealTime{0}) {
        shown_ = retina();
        lamps_lag_ = false;
        lamps_held_ = steady;
    }
    if (teaching_) {
        auto& [deck, procedure, trainer] = *teaching_;
        trainer.advance(procedure, learner_, deck, clock_.elapse(time));
        if (trainer.phase() == Trainer::Phase::finished) {
            teaching_.reset();
        }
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

int KioskMachine::unit_in_close_up(const Machine& machine) {
    int unit = 0;
    while (unit + 1 < machine.plugboard().size() && !fires(machine.activity(), unit)) {
        ++unit;
    }
    return unit;
}

} // namespace mark1
