#include "mark1/exhibit/console/console.hpp"

#include "mark1/learning/evaluation.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Message practice_outcome(const Session& session, int passes) {
    const Evaluation result = evaluate(session.learner, session.deck, Threads::all());
    if (result.mistakes.empty()) {
        return plural("Done. It gets its {1} card right.",
                      "Done. It gets all {1} of its cards right.", result.cards);
    }
    return message("It gave up after {1} passes, with {2} of its {3} cards right.", passes,
                   result.right(), result.cards);
}

} // namespace

void Console::teach(int label) {
    take_over_from_practice();
    pad_.lift();
    if (pad_.retina(session_.deck.camera()).blank()) {
        notice_ = message("The card is blank. Draw something first, then tell it what you drew.");
        return;
    }
    Card card = pad_.card();
    card.label = label;
    enqueue(std::move(card));
    pad_.spend();
    erasing_ = false;
}

void Console::toggle_practice() {
    if (practising()) {
        stop_practice();
    } else {
        enqueue(std::nullopt);
    }
}

bool Console::practising() const {
    return (job_ && job_->kind() == TrainingRun::Kind::practising) ||
           (!waiting_.empty() && !waiting_.back().card);
}

void Console::stop_practice() {
    if (job_ && job_->kind() == TrainingRun::Kind::practising) {
        drop_job();
    } else if (practising()) {
        std::erase_if(history_,
                      [&](const Step& step) { return step.before == waiting_.back().before; });
        waiting_.pop_back();
    }
}

void Console::take_over_from_practice() {
    if (dealt_) {
        remember();
        pad_ = *dealt_;
        pad_.spend();
        drop_job();
    }
}

void Console::enqueue(std::optional<Card> card) {
    // A waiting "Train itself" stays last, since it may never end.
    const bool then_practise = card && practising();
    stop_practice();
    waiting_.push_back({std::move(card), std::make_shared<std::optional<Session>>()});
    remember(waiting_.back().before);
    hand_lingers_ = RealTime{0};
    ++revision_;
    if (then_practise) {
        waiting_.push_back({std::nullopt, std::make_shared<std::optional<Session>>()});
        remember(waiting_.back().before);
    }
    start_next_press();
}

void Console::start_next_press() {
    while (!job_ && !waiting_.empty()) {
        Press press = std::move(waiting_.front());
        waiting_.pop_front();
        *press.before = session_;
        notice_.reset();
        test_cards_.reset();
        if (press.card) {
            start_teaching(std::move(*press.card));
        } else {
            start_practice();
        }
    }
}

void Console::start_teaching(Card card) {
    session_.add_card(std::move(card));
    if (auto why = session_.reconsider_framing()) {
        relearn(std::move(*why));
    } else {
        start(TrainingRun::Kind::teaching);
    }
}

void Console::start_practice() {
    if (session_.deck.classes_present() < size_of(session_.learner.classes)) {
        session_.add_source_cards();
        notice_ = session_.reconsider_framing();
    }
    if (session_.deck.classes_present() < 2) {
        notice_ = message(
            "It needs cards of two classes to train on. Draw some, and tell it what they are.");
    } else {
        start(TrainingRun::Kind::practising);
    }
}

void Console::start(TrainingRun::Kind kind) {
    job_.emplace(kind);
    run(Ticks{0});
}

void Console::run(Ticks time) {
    ++revision_;
    const std::int64_t trials_before = job_->trainer().trials();
    job_->advance(session_, stepping_ ? std::min(time, job_->trainer().left_in_phase()) : time);
    if (job_->finished()) {
        finish_job();
    } else if (job_->trainer().trials() != trials_before) {
        stepping_ = stepping_ && trials_before == 0;
        if (job_->kind() == TrainingRun::Kind::practising) {
            const Card& card = session_.deck.cards()[job_->trainer().trial().card];
            dealt_.emplace(card, session_.learner.classes[card.label]);
        }
    }
}

void Console::finish_job() {
    const TrainingRun::Kind kind = job_->kind();
    if (kind == TrainingRun::Kind::practising) {
        notice_ = practice_outcome(session_, job_->passes());
    } else if (kind == TrainingRun::Kind::teaching) {
        Machine machine = session_.learner.machine;
        machine.show(session_.deck.retinas().back());
        if (machine.response().answer() != session_.deck.cards().back().label) {
            notice_ = message(
                "The dials can do no more for this card. Try new wiring, or another drawing.");
        }
    }
    drop_job();
}

void Console::drop_job() {
    job_.reset();
    dealt_.reset();
    stepping_ = false;
    hand_lingers_ = RealTime{0};
    session_.learner.machine.stop_motors();
}

void Console::toggle_pause() {
    paused_ = !paused_;
    stepping_ = false;
}

void Console::step() {
    paused_ = true;
    if (job_) {
        stepping_ = true;
    } else {
        toggle_practice();
    }
}

void Console::set_speed(Speed speed) {
    speed_ = speed;
    paused_ = false;
    stepping_ = false;
}

bool Console::busy() const {
    return job_ && (job_->kind() == TrainingRun::Kind::relearning || !paused() ||
                    hand_lingers_ > RealTime{0});
}

void Console::advance(RealTime time) {
    if (!busy()) {
        return;
    }
    const bool relearning = job_->kind() == TrainingRun::Kind::relearning;
    const bool waiting = !relearning && (hand_on_card() || paused());
    hand_lingers_ = std::max(RealTime{0}, hand_lingers_ - time);
    if (!waiting) {
        // A round of re-plugging is as much work as thousands of cards.
        const Learner& learner = session_.learner;
        const int load = learner.machine.plugboard().size() * (learner.settings.replug ? 32 : 1);
        run(clock_.elapse(time, relearning ? Speed::max : speed_, load));
        start_next_press();
    }
}

} // namespace mark1
