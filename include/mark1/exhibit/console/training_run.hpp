#pragma once

#include "mark1/learning/trainer.hpp"
#include "mark1/support/background_task.hpp"
#include "mark1/support/message.hpp"

namespace mark1 {

/// What the motors are busy with, as it stood at one moment.
struct TrainingState {
    enum class Kind : std::uint8_t {
        teaching,   ///< One press of a Teach key.
        practising, ///< "Train itself".
        relearning  ///< The same, at full speed, after a change to the machine.
    };

    Kind kind;
    Learner learner;
    Trainer trainer{};
    int passes = 0;
    Replugging replugged{};           ///< As this pass began.
    std::optional<Message> outcome{}; ///< What there is to say when it is finished.

    [[nodiscard]] bool finished() const { return trainer.phase() == Trainer::Phase::finished; }
};

/// Trains a copy of a machine in the background, for as much machine time as it is given.
/// Letting it go stops it at once.
class TrainingRun {
public:
    TrainingRun(TrainingState::Kind kind, Learner learner, std::shared_ptr<const Deck> deck);

    /// Lets this much more time pass; or, while it is `unlimited`, as much as the computer can.
    void allow(Ticks time, bool unlimited);
    /// Gives the runner the time that is allowed, unless it is still at work on the last.
    void start_work(TaskRunner& runner, bool likely_short);
    /// Nothing if it has not moved since the last time. Throws what the training threw.
    std::optional<TrainingState> take_state();

    [[nodiscard]] TrainingState::Kind kind() const { return kind_; }
    [[nodiscard]] bool at_work() const { return task_ != nullptr; }

private:
    struct Shared;
    static Steps<> train(std::shared_ptr<Shared> shared, Ticks time);

    TrainingState::Kind kind_;
    std::shared_ptr<Shared> shared_;
    std::unique_ptr<BackgroundTask<>> task_;
    Ticks allowed_{0};
    bool begun_ = false;
};

} // namespace mark1
