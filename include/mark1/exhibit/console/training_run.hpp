#pragma once

#include "mark1/exhibit/console/session.hpp"
#include "mark1/learning/practice.hpp"
#include "mark1/learning/teach_one_card.hpp"
#include "mark1/learning/trainer.hpp"

namespace mark1 {

/// What the motors are busy with.
class TrainingRun {
public:
    enum class Kind : std::uint8_t {
        teaching,   ///< One press of a Teach key.
        practising, ///< "Train itself".
        relearning  ///< The same, at full speed, after a change to the machine.
    };

    explicit TrainingRun(Kind kind) : kind_(kind) {}

    /// Returns the time that is left over when the job ends.
    Ticks advance(Session& session, Ticks time);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const Trainer& trainer() const { return trainer_; }
    [[nodiscard]] const Practice& practice() const { return practice_; }
    [[nodiscard]] int passes() const { return practice_.passes(); }
    [[nodiscard]] bool finished() const { return trainer_.phase() == Trainer::Phase::finished; }

private:
    Kind kind_;
    Trainer trainer_;
    TeachOneCard teaching_;
    Practice practice_{std::nullopt, Threads::all()};
};

} // namespace mark1
