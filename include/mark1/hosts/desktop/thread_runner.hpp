#pragma once

#include "mark1/support/background_task.hpp"

#include <list>
#include <thread>

namespace mark1::desktop {

/// Gives each piece of work a thread, which gives way to the window's. Use it from one thread.
class ThreadRunner final : public TaskRunner {
public:
    /// Stops all work after its present step, and waits for that.
    ~ThreadRunner() override;

    void run(std::shared_ptr<Work> work, bool likely_short) override;
    /// Takes no steps, but joins the threads that have ended.
    void work_for(std::chrono::nanoseconds time) override;

    [[nodiscard]] std::size_t threads() const { return workers_.size(); }

private:
    struct Worker {
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    std::list<Worker> workers_;
};

} // namespace mark1::desktop
