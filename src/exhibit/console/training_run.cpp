#include "mark1/exhibit/console/training_run.hpp"

#include "mark1/learning/remedy.hpp"
#include "mark1/learning/teach_one_card.hpp"

namespace mark1 {
namespace {

Message advice(Remedy remedy) {
    switch (remedy) {
    case Remedy::check_cards:
        return message("Some cards are blank, or look just like a card of another class.");
    case Remedy::repair:
        return message("Try it with no faults, and with dials that do not fade.");
    case Remedy::error_correction:
        return message("Under “Rules”, let the dials turn after mistakes.");
    case Remedy::random_wiring:
        return message("Under “Training”, try switching off the direct wiring.");
    case Remedy::replug:
        return message("Under “Rules”, try letting it move its wires.");
    case Remedy::more_units:
        return message("Under “Wiring”, try giving it more lamps.");
    default:
        return message("Press “Train itself” to let it go on.");
    }
}

Steps<Message> practice_outcome(const Learner& learner, const Deck& deck, int passes) {
    const Evaluation result = co_await evaluate_in_steps(learner, deck, Threads::all());
    if (result.mistakes.empty()) {
        co_return plural("The training is done. It gets its {1} card right.",
                         "The training is done. It gets all {1} of its cards right.", result.cards);
    }
    co_return message("It gave up after round {1}. It gets {2} of its {3} cards right. {4}", passes,
                      result.right(), result.cards,
                      advice(remedy_for(learner, deck, result, passes)));
}

std::optional<Message> teaching_outcome(Machine machine, const Deck& deck) {
    machine.show(deck.retinas().back());
    if (machine.response().answer() == deck.cards().back().label) {
        return std::nullopt;
    }
    return message("Turning the dials cannot make it get this card right. Try another drawing, or "
                   "new wiring.");
}

} // namespace

struct TrainingRun::Shared {
    Shared(TrainingState first, std::shared_ptr<const Deck> cards)
        : state(std::move(first)), deck(std::move(cards)) {}

    // Only the task touches these.
    TrainingState state;
    std::shared_ptr<const Deck> deck;
    TeachOneCard teaching;
    Practice practice{std::nullopt, Threads::all()};

    std::atomic<bool> unlimited = false;
    Latest<TrainingState> latest;
};

TrainingRun::TrainingRun(TrainingState::Kind kind, Learner learner,
                         std::shared_ptr<const Deck> deck)
    : kind_(kind),
      shared_(std::make_shared<Shared>(TrainingState{kind, std::move(learner)}, std::move(deck))) {}

void TrainingRun::allow(Ticks time, bool unlimited) {
    allowed_ = unlimited ? Ticks{0} : allowed_ + time;
    shared_->unlimited = unlimited;
}

void TrainingRun::start_work(TaskRunner& runner, bool likely_short) {
    // Even with no time, the first card is put up.
    if (!task_ && (!std::exchange(begun_, true) || allowed_ > Ticks{0} || shared_->unlimited)) {
        task_ = std::make_unique<BackgroundTask<>>(
            runner, train(shared_, std::exchange(allowed_, Ticks{0})), likely_short);
    }
}

std::optional<TrainingState> TrainingRun::take_state() {
    if (task_ && task_->finished()) {
        std::exchange(task_, nullptr)->result();
    }
    return shared_->latest.take();
}

Steps<> TrainingRun::train(std::shared_ptr<Shared> shared, Ticks time) {
    TrainingState& state = shared->state;
    const Deck& deck = *shared->deck;
    const bool teaching = state.kind == TrainingState::Kind::teaching;
    Procedure& procedure = teaching ? static_cast<Procedure&>(shared->teaching) : shared->practice;
    // With no limit, it still reports after each so many cards, to be seen and to be slowed down.
    constexpr int most_cards_unseen = 1000;
    const Ticks stride =
        Trainer::look * std::clamp(deck.size(), LearningCurve::window, most_cards_unseen);
    for (;;) {
        co_await state.trainer.advance_in_steps(procedure, state.learner, deck,
                                                shared->unlimited ? stride : time);
        state.passes = shared->practice.passes();
        state.replugged = shared->practice.replugged();
        if (state.finished() && teaching) {
            state.outcome = teaching_outcome(state.learner.machine, deck);
        } else if (state.finished() && state.kind == TrainingState::Kind::practising) {
            state.outcome = co_await practice_outcome(state.learner, deck, state.passes);
        }
        shared->latest.post(state);
        if (state.finished() || !shared->unlimited) {
            co_return;
        }
        time = Ticks{0};
        co_yield ShareDone{};
    }
}

} // namespace mark1
