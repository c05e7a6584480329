#include "mark1/learning/trainer.hpp"

#include <algorithm>

namespace mark1 {

Ticks Trainer::advance(Procedure& procedure, Learner& learner, const Deck& deck, Ticks time) {
    while (phase_ != Phase::finished) {
        const Ticks spent = std::min(time, left_);
        if (phase_ == Phase::turning) {
            learner.machine.advance(spent);
        }
        time -= spent;
        left_ -= spent;
        if (left_ > Ticks{0}) {
            break;
        }
        if (phase_ == Phase::looking) {
            judge_trial(procedure, learner);
        } else if (phase_ == Phase::turning) {
            enter(Phase::resting, rest);
        } else {
            begin_trial(procedure, learner, deck);
        }
    }
    return time;
}

void Trainer::begin_trial(Procedure& procedure, Learner& learner, const Deck& deck) {
    if (const auto trial = procedure.present(learner, deck)) {
        trial_ = *trial;
        ++trials_;
        enter(Phase::looking, trial_.after_replugging ? replugging : look);
    } else {
        enter(Phase::finished, Ticks{0});
    }
}

void Trainer::judge_trial(Procedure& procedure, Learner& learner) {
    if (learner.settings.decay && trial_.purpose == Trial::Purpose::test) {
        learner.machine.decay(learner.settings.decay, learner.curve.cards);
    }
    first_response_ = learner.machine.response();
    if (trial_.purpose == Trial::Purpose::test) {
        learner.curve.record(first_response_.margin(trial_.label) > 0);
    }
    const Ticks length = procedure.judge(learner, trial_, first_response_);
    if (length == Ticks{0}) {
        enter(Phase::between_cards, length);
        return;
    }
    learner.machine.reinforce(
        {learner.drive_for(first_response_, trial_.told), length, learner.settings.motors});
    ++learner.corrections;
    enter(Phase::turning, length);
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
