#include "mark1/learning/trainer.hpp"

#include <algorithm>

namespace mark1 {

Ticks Trainer::advance(Procedure& procedure, Learner& learner, const Deck& deck, Ticks time) {
    // Each phase falls through to the next for as long as there is time.
    for (;;) {
        switch (phase_) {
        case Phase::between_cards:
            if (!begin_trial(procedure, learner, deck, time)) {
                return time;
            }
            [[fallthrough]];
        case Phase::looking:
            if (!finish_phase(time)) {
                return time;
            }
            if (trial_.pulse == Ticks{0}) {
                enter(Phase::between_cards, Ticks{0});
                break;
            }
            learner.correct(trial_.response, trial_.told, trial_.pulse);
            enter(Phase::turning, trial_.pulse);
            [[fallthrough]];
        case Phase::turning:
            learner.machine.advance(time);
            if (!finish_phase(time)) {
                return time;
            }
            enter(Phase::resting, rest);
            [[fallthrough]];
        case Phase::resting:
            if (!finish_phase(time)) {
                return time;
            }
            enter(Phase::between_cards, Ticks{0});
            break;
        case Phase::finished:
            return time;
        }
    }
}

bool Trainer::begin_trial(Procedure& procedure, Learner& learner, const Deck& deck, Ticks& time) {
    const auto trial = procedure.present(learner, deck, time / look);
    if (!trial) {
        enter(Phase::finished, Ticks{0});
        return false;
    }
    trial_ = *trial;
    trials_ += trial_.passed_over + 1;
    time -= trial_.passed_over * look;
    enter(Phase::looking, trial_.after_replugging ? replugging : look);
    return true;
}

bool Trainer::finish_phase(Ticks& time) {
    const Ticks spent = std::min(time, left_);
    time -= spent;
    left_ -= spent;
    return left_ == Ticks{0};
}

void Trainer::enter(Phase phase, Ticks length) {
    phase_ = phase;
    left_ = length;
}

void carry_out(Procedure& procedure, Learner& learner, const Deck& deck) {
    Trainer().advance(procedure, learner, deck, Ticks::max());
}

int practise(Learner& learner, const Deck& deck, Practice practice, const Progress& progress) {
    constexpr Ticks stride = std::chrono::hours{1};

    Trainer trainer;
    while (trainer.advance(practice, learner, deck, stride) == Ticks{0}) {
        progress(trainer.trials(),
                 std::int64_t{deck.size()} * practice.most_passes(learner.settings));
    }
    return practice.passes();
}

} // namespace mark1
