#pragma once

#include "mark1/learning/practice.hpp"
#include "mark1/support/progress.hpp"

namespace mark1 {

/// Carries out a procedure in machine time: show a card, look, run the motors, rest.
/// The window at any speed and the command line all go through `advance_in_steps`.
class Trainer {
public:
    enum class Phase : std::uint8_t { between_cards, looking, turning, resting, finished };

    /// Long enough that the lamps change fewer than three times a second.
    static constexpr Ticks look{56};
    static constexpr Ticks rest{48};
    static constexpr Ticks replugging_time = std::chrono::seconds{4};

    /// Spends up to `time`, and returns what is left when the procedure ends sooner.
    /// Every call must be given the same procedure, learner and deck.
    Steps<Ticks> advance_in_steps(Procedure& procedure, Learner& learner, const Deck& deck,
                                  Ticks time);
    Ticks advance(Procedure& procedure, Learner& learner, const Deck& deck, Ticks time) {
        return advance_in_steps(procedure, learner, deck, time).finish();
    }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] Ticks left_in_phase() const { return left_; }
    [[nodiscard]] const Trial& trial() const { return trial_; }

    /// Trials begun so far.
    [[nodiscard]] std::int64_t trials() const { return trials_; }

private:
    /// Returns the time that is left when the procedure ends, or must prepare.
    Ticks proceed(Procedure& procedure, Learner& learner, const Deck& deck, Ticks time);
    /// False if the procedure is over.
    bool begin_trial(Procedure& procedure, Learner& learner, const Deck& deck, Ticks& time);
    /// Spends time on the present phase, and returns whether that is over.
    bool finish_phase(Ticks& time);
    void enter(Phase phase, Ticks length);

    Phase phase_ = Phase::between_cards;
    Ticks left_{0};
    Trial trial_;

    std::int64_t trials_ = 0;
};

/// Runs a procedure to its end in one stride.
void carry_out(Procedure& procedure, Learner& learner, const Deck& deck);

/// Lets the machine train itself with no one watching, and returns the passes that it made.
Steps<int> practise_in_steps(Learner& learner, const Deck& deck, Practice practice = Practice());

inline int practise(Learner& learner, const Deck& deck, Practice practice = Practice(),
                    const Progress& progress = unwatched) {
    return practise_in_steps(learner, deck, std::move(practice)).finish(progress);
}

} // namespace mark1
