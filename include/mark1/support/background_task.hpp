#pragma once

#include "mark1/support/steps.hpp"

#include <atomic>
#include <chrono>
#include <deque>
#include <memory>
#include <mutex>

namespace mark1 {

/// Some steps, as the one who waits for them and the one who takes them both see them.
class Work {
public:
    explicit Work(Stepper& stepper) : stepper_(stepper) {}

    /// Returns false once it is finished or cancelled.
    bool step();
    /// The same, over and over, until the time is up.
    bool step_for(std::chrono::nanoseconds time);

    void cancel() { cancelled_ = true; }
    /// Returns when any step that is under way has ended.
    void cancel_and_wait();
    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] float share_done() const { return share_done_; }

private:
    Stepper& stepper_;
    std::mutex stepping_;
    std::atomic<float> share_done_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> finished_ = false;
};

/// The one owner of all long work. A host supplies it: the desktop's has threads.
class TaskRunner {
public:
    virtual ~TaskRunner() = default;

    /// Takes its steps, sooner or later, and then lets it go. Work that is `likely_short` may be
    /// begun on the spot, so that it is often done before the next frame.
    virtual void run(std::shared_ptr<Work> work, bool likely_short) = 0;
    /// For a host with no threads: takes steps for about this long.
    virtual void work_for(std::chrono::nanoseconds /*time*/) {}

    /// Finishes all work on the spot: for the command line, and for work that is always short.
    static TaskRunner& at_once();

protected:
    static constexpr std::chrono::milliseconds time_on_the_spot{4};
};

/// Takes the steps in turn, on the caller's thread, and only when it is asked to.
class SlicedRunner : public TaskRunner {
public:
    void run(std::shared_ptr<Work> work, bool likely_short) override;
    void work_for(std::chrono::nanoseconds time) override;
    /// Takes one step. Returns false if there was none to take.
    bool step();
    [[nodiscard]] bool idle() const { return waiting_.empty(); }

private:
    std::deque<std::shared_ptr<Work>> waiting_;
};

/// Steps that a runner is taking. They must own all that they touch. Letting the task go cancels
/// them, and does not wait.
template <typename Result = void>
class BackgroundTask {
public:
    BackgroundTask(TaskRunner& runner, Steps<Result> steps, bool likely_short = false)
        : shared_(std::make_shared<Shared>(std::move(steps))) {
        runner.run({shared_, &shared_->work}, likely_short);
    }
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { shared_->work.cancel(); }

    /// Takes its steps here and now, until it is finished or the time is up.
    void finish_within(std::chrono::nanoseconds time) { shared_->work.step_for(time); }
    /// For work that must not go on beside what comes next.
    void cancel_and_wait() { shared_->work.cancel_and_wait(); }

    [[nodiscard]] bool finished() const { return shared_->work.finished(); }
    [[nodiscard]] float share_done() const { return shared_->work.share_done(); }
    /// Once it is finished: gives the result, or throws what the work threw.
    Result result() { return shared_->steps.result(); }

private:
    struct Shared {
        explicit Shared(Steps<Result> its_steps) : steps(std::move(its_steps)) {}

        Steps<Result> steps;
        Work work{steps.stepper()};
    };

    std::shared_ptr<Shared> shared_;
};

/// Passes the latest of a series of values from a task to its owner.
template <typename Value>
class Latest {
public:
    void post(Value value) {
        const std::scoped_lock lock(mutex_);
        value_ = std::move(value);
    }
    /// Nothing if none has been posted since the last time.
    std::optional<Value> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(value_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Value> value_;
};

} // namespace mark1
