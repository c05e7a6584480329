#pragma once

#include "mark1/exhibit/bench.hpp"
#include "mark1/learning/practice.hpp"
#include "mark1/learning/trainer.hpp"
#include "mark1/learning/tuition.hpp"

namespace mark1 {

/// What the motors are busy with.
class Job {
public:
    enum class Kind : std::uint8_t {
        teaching,   ///< One press of a Teach key.
        practising, ///< "Train itself".
        relearning  ///< The same, at full speed, after a change to the machine.
    };

    explicit Job(Kind kind) : kind_(kind) {}

    /// Returns the time that is left over when the job ends.
    Ticks advance(Bench& bench, Ticks time);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const Trainer& trainer() const { return trainer_; }
    [[nodiscard]] const Practice& practice() const { return practice_; }
    [[nodiscard]] int passes() const { return practice_.passes(); }
    [[nodiscard]] bool finished() const { return trainer_.phase() == Trainer::Phase::finished; }

private:
    Kind kind_;
    Trainer trainer_;
    Tuition tuition_;
    Practice practice_{std::nullopt, Threads::all()};
};

} // namespace mark1
