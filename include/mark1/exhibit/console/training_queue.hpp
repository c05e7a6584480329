#pragma once

#include "mark1/exhibit/console/changes.hpp"
#include "mark1/exhibit/console/pace.hpp"
#include "mark1/exhibit/console/training_run.hpp"

#include <deque>

namespace mark1 {

/// The only owner of the console's session. Changes and presses of Teach take their turns in the
/// order asked. Each is worked out in the background on a copy, and then committed.
///
/// A change to the machine has the teaching ahead of it finished at full speed, and cancels any
/// relearning, which starts again after it.
class TrainingQueue {
public:
    /// How a request, or the training after it, has ended.
    struct Outcome {
        std::optional<int> request;
        std::optional<Session> before; ///< Nothing if the request was refused.
        Notice notice;
    };

    TrainingQueue(Session session, TaskRunner& runner);

    /// Returns the request's number. They count upwards.
    int submit(Change change);
    /// Drops this request and all later ones. None of them may have been committed.
    void withdraw(int request);
    /// Drops every request, and any training under way.
    void abandon();
    /// Ends "Train itself", with the dials as they are now.
    void stop_practising();
    void stop_relearning();
    /// Does nothing unless there is teaching to do.
    void hurry();

    /// Lets time pass, takes in what has been worked out, and starts what comes next.
    void advance(RealTime time);
    std::vector<Outcome> take_outcomes() { return std::exchange(outcomes_, {}); }

    /// A copy that another thread may use. It stands still until it is advanced.
    [[nodiscard]] TrainingQueue copy_for(TaskRunner& runner) const;
    /// The session as it will be when all that was asked for is done, with "Train itself" stopped.
    /// If it is `urgent`, a large machine's slow changes and relearning are left undone.
    [[nodiscard]] Steps<Session> settled(bool urgent) const;

    /// With the dials where they are at this moment.
    [[nodiscard]] const Session& session() const { return shown_; }
    [[nodiscard]] const TrainingState* training() const {
        return training_ ? &*training_ : nullptr;
    }
    [[nodiscard]] Pace& pace() { return pace_; }
    [[nodiscard]] const Pace& pace() const { return pace_; }
    [[nodiscard]] TaskRunner& runner() const { return *runner_; }
    [[nodiscard]] int waiting(Change::Kind kind) const;
    [[nodiscard]] bool changing() const {
        return waiting(Change::Kind::quick) + waiting(Change::Kind::slow) > 0;
    }
    [[nodiscard]] bool teaching() const { return is_due(Change::Kind::teach); }
    [[nodiscard]] bool practising() const { return is_due(Change::Kind::practise); }
    [[nodiscard]] bool relearning() const {
        return run_ && run_->kind() == TrainingState::Kind::relearning;
    }
    /// Whether passing time would change anything.
    [[nodiscard]] bool busy() const;
    /// How many requests have been made or withdrawn.
    [[nodiscard]] int requests() const { return requests_; }
    /// Goes up whenever the settled session may have changed.
    [[nodiscard]] std::int64_t revision() const { return revision_ + requests_; }

private:
    enum class Dials : std::uint8_t { kept, discarded };

    struct Request {
        int number;
        Change change;
    };
    struct Built {
        Session session;
        Notice notice;
    };

    static Steps<Built> build(Change change, Session copy);
    static Steps<Session> run_to_end(std::unique_ptr<SlicedRunner> runner, TrainingQueue copy);

    [[nodiscard]] bool is_due(Change::Kind kind) const {
        return trains_for_ == kind || waiting(kind) > 0;
    }
    [[nodiscard]] bool unlimited() const { return relearning() || changing() || pace_.unlimited(); }
    [[nodiscard]] bool relearning_due() const {
        return committed_.must_relearn && (!urgent_ || committed_.quick_to_change());
    }
    void commit(Session session);
    void end_run(Dials dials);
    /// Each returns whether there may be more to do at once.
    bool start_next(bool likely_short);
    bool finish_building();
    bool follow_run(bool likely_short);

    TaskRunner* runner_;
    Session committed_;
    Session shown_; ///< The same, but with the machine of the run under way.
    Pace pace_;

    std::deque<Request> waiting_; ///< The first stays here while it is being built.
    std::unique_ptr<BackgroundTask<Built>> building_;
    std::optional<Change::Kind> trains_for_; ///< The committed request whose training is not over.
    std::optional<TrainingRun> run_;
    std::optional<TrainingState> training_;
    bool urgent_ = false; ///< See `settled`.

    std::vector<Outcome> outcomes_;
    int requests_ = 0;
    std::int64_t revision_ = 0;
};

} // namespace mark1
