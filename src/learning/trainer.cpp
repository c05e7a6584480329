#include "mark1/learning/trainer.hpp"

#include <algorithm>

namespace mark1 {

Steps<Ticks> Trainer::advance_in_steps(Procedure& procedure, Learner& learner, const Deck& deck,
                                       Ticks time) {
    // A card costs work in proportion to the units, and takes at least a look.
    constexpr int units_and_cards_per_step = 1 << 23;
    const Ticks longest =
        look * (units_and_cards_per_step /
                std::max(learner.machine.plugboard().size(), Plugboard::historical_units));
    for (;;) {
        if (phase_ == Phase::between_cards && procedure.must_prepare()) {
            co_await procedure.prepare(learner, deck);
        }
        const Ticks offered = std::min(time, longest);
        time -= offered - proceed(procedure, learner, deck, offered);
        if (phase_ == Phase::finished || (time == Ticks{0} && phase_ != Phase::between_cards)) {
            co_return time;
        }
        co_yield ShareDone{};
    }
}

Ticks Trainer::proceed(Procedure& procedure, Learner& learner, const Deck& deck, Ticks time) {
    // Each phase falls through to the next for as long as there is time.
    for (;;) {
        switch (phase_) {
        case Phase::between_cards:
            if (procedure.must_prepare() || !begin_trial(procedure, learner, deck, time)) {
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
    trials_ += trial_.skipped + 1;
    time -= trial_.skipped * look;
    enter(Phase::looking, trial_.after_replugging ? replugging_time : look);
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

Steps<int> practise_in_steps(Learner& learner, const Deck& deck, Practice practice) {
    Trainer trainer;
    Steps<Ticks> training = trainer.advance_in_steps(practice, learner, deck, Ticks::max());
    while (training.stepper().step()) {
        co_yield ShareDone{trainer.trials(),
                           std::int64_t{deck.size()} * practice.most_passes(learner, deck)};
    }
    training.result();
    co_return practice.passes();
}

} // namespace mark1
