#include "mark1/exhibit/console/training_queue.hpp"

#include <algorithm>

namespace mark1 {

TrainingQueue::TrainingQueue(Session session, TaskRunner& runner)
    : runner_(&runner), committed_(session), shown_(std::move(session)) {}

int TrainingQueue::submit(Change change) {
    hurry();
    waiting_.push_back({++requests_, std::move(change)});
    if (changing() && relearning()) {
        end_run(Dials::discarded);
    }
    return requests_;
}

void TrainingQueue::withdraw(int request) {
    ++requests_;
    std::erase_if(waiting_, [&](const Request& later) { return later.number >= request; });
    if (waiting_.empty()) {
        building_.reset();
    }
}

void TrainingQueue::abandon() {
    withdraw(0);
    end_run(Dials::discarded);
}

void TrainingQueue::stop_practising() {
    if (trains_for_ == Change::Kind::practise) {
        end_run(Dials::kept);
    } else if (!waiting_.empty() && waiting_.back().change.kind == Change::Kind::practise) {
        outcomes_.push_back({waiting_.back().number, {}, {}});
        withdraw(waiting_.back().number);
    }
}

void TrainingQueue::stop_relearning() {
    if (relearning()) {
        end_run(Dials::kept);
    }
}

void TrainingQueue::hurry() {
    if (teaching()) {
        pace_.hurry();
    }
}

int TrainingQueue::waiting(Change::Kind kind) const {
    return static_cast<int>(std::ranges::count_if(
        waiting_, [&](const Request& request) { return request.change.kind == kind; }));
}

bool TrainingQueue::busy() const {
    if (run_) {
        return run_->at_work() || unlimited() || !pace_.paused();
    }
    return !waiting_.empty() || trains_for_ || relearning_due();
}

void TrainingQueue::commit(Session session) {
    committed_ = std::move(session);
    shown_ = committed_;
    ++revision_;
}

void TrainingQueue::end_run(Dials dials) {
    const bool keep_dials = dials == Dials::kept;
    Session session = keep_dials ? shown_ : committed_;
    session.learner.machine.stop_motors();
    session.must_relearn = session.must_relearn && !keep_dials;
    commit(std::move(session));
    run_.reset();
    training_.reset();
    trains_for_.reset();
    pace_.card_changed();
}

void TrainingQueue::advance(RealTime time) {
    Ticks allowed = pace_.elapse(time);
    if (pace_.stepping() && training_ && run_) {
        // Never past the end of a phase, so that it stops with the next card up.
        allowed =
            run_->at_work() ? Ticks{0} : std::min(allowed, training_->trainer.left_in_phase());
    }
    if (run_) {
        run_->allow(allowed, unlimited());
    }
    // Short work is done on the spot, but only so much of it in one frame.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{8};
    for (bool more = true; more;) {
        const bool in_time = std::chrono::steady_clock::now() < deadline;
        if (building_) {
            more = finish_building();
        } else {
            more = run_ ? follow_run(in_time) : start_next(in_time);
        }
    }
    if (!teaching()) {
        pace_.stop_hurrying();
    }
}

bool TrainingQueue::start_next(bool likely_short) {
    using Kind = TrainingState::Kind;
    if (committed_.must_relearn) {
        // A card that has just been added is learned with the others.
        trains_for_.reset();
    }
    if (relearning_due() && !changing()) {
        run_.emplace(Kind::relearning, committed_.learner, committed_.deck);
    } else if (trains_for_) {
        run_.emplace(trains_for_ == Change::Kind::teach ? Kind::teaching : Kind::practising,
                     committed_.learner, committed_.deck);
    } else if (!waiting_.empty()) {
        const Change& change = waiting_.front().change;
        building_ = std::make_unique<BackgroundTask<Built>>(
            *runner_, build(change, committed_),
            likely_short && (change.kind == Change::Kind::quick || committed_.quick_to_change()));
    }
    return run_ || building_;
}

Steps<TrainingQueue::Built> TrainingQueue::build(Change change, Session copy) {
    const int units_before = copy.learner.settings.a_units;
    Notice notice = co_await change.apply(copy);
    if (const Notice enlarged = size_notice(copy.learner);
        enlarged && copy.learner.settings.a_units != units_before) {
        notice = notice ? formula("{1} {2}", *notice, *enlarged) : enlarged;
    }
    Built built{std::move(copy), std::move(notice)};
    co_return built;
}

bool TrainingQueue::finish_building() {
    if (!building_->finished()) {
        return false;
    }
    const auto task = std::exchange(building_, nullptr);
    const Request request = std::move(waiting_.front());
    waiting_.pop_front();
    try {
        Built built = task->result();
        outcomes_.push_back({request.number, committed_, std::move(built.notice)});
        commit(std::move(built.session));
        if (const Change::Kind kind = request.change.kind;
            kind == Change::Kind::teach || kind == Change::Kind::practise) {
            trains_for_ = kind;
        }
    } catch (const std::exception& error) {
        outcomes_.push_back({request.number, {}, message_of(error)});
    }
    return true;
}

bool TrainingQueue::follow_run(bool likely_short) {
    TrainingRun& run = run_.value(); // NOLINT(*-optional-access): the caller has looked
    try {
        run.allow(Ticks{0}, unlimited());
        std::optional<TrainingState> state = run.take_state();
        if (!state || !state->finished()) {
            run.start_work(*runner_, likely_short && committed_.quick_to_change());
            if (auto newer = run.take_state()) {
                state = std::move(newer);
            }
        }
        if (!state) {
            return false;
        }
        if (training_ && training_->trainer.trials() != state->trainer.trials()) {
            pace_.card_changed();
        }
        shown_.learner = state->learner;
        revision_ += state->kind == TrainingState::Kind::practising ? 1 : 0;
        if (!state->finished()) {
            training_ = std::move(state);
            return false;
        }
        outcomes_.push_back({{}, {}, state->outcome});
    } catch (const std::exception& error) {
        outcomes_.push_back({{}, {}, message_of(error)});
    }
    end_run(Dials::kept);
    return true;
}

TrainingQueue TrainingQueue::copy_for(TaskRunner& runner) const {
    TrainingQueue copy(committed_, runner);
    copy.shown_ = shown_;
    copy.pace_ = pace_;
    copy.waiting_ = waiting_;
    copy.trains_for_ = trains_for_;
    copy.training_ = training_;
    return copy;
}

Steps<Session> TrainingQueue::settled(bool urgent) const {
    auto runner = std::make_unique<SlicedRunner>();
    // Teaching that is under way starts again from its commit, and so ends on the same dials.
    TrainingQueue copy = copy_for(*runner);
    copy.stop_practising();
    copy.shown_ = copy.committed_;
    copy.pace_.set_speed(Speed::max);
    if (urgent && !committed_.quick_to_change()) {

        std::erase_if(copy.waiting_, [](const Request& request) {
            return request.change.kind == Change::Kind::slow;
        });
    }
    copy.urgent_ = urgent;
    return run_to_end(std::move(runner), std::move(copy));
}

Steps<Session> TrainingQueue::run_to_end(std::unique_ptr<SlicedRunner> runner, TrainingQueue copy) {
    while (copy.busy()) {
        runner->step();
        copy.advance(RealTime{0});
        copy.outcomes_.clear();
        co_yield ShareDone{};
    }
    co_return copy.committed_;
}

} // namespace mark1
