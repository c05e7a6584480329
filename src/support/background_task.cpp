#include "mark1/support/background_task.hpp"

namespace mark1 {

bool Work::step() {
    const std::scoped_lock lock(stepping_);
    if (cancelled_ || finished_) {
        return false;
    }
    if (!stepper_.step()) {
        finished_ = true;
        return false;
    }
    if (const auto [done, total] = stepper_.share(); total > 0) {
        share_done_ = static_cast<float>(done) / static_cast<float>(total);
    }
    return true;
}

void Work::cancel_and_wait() {
    cancel();
    const std::scoped_lock lock(stepping_);
}

bool Work::step_for(std::chrono::nanoseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (step()) {
        if (std::chrono::steady_clock::now() >= deadline) {
            return true;
        }
    }
    return false;
}

TaskRunner& TaskRunner::at_once() {
    static struct : TaskRunner {
        void run(std::shared_ptr<Work> work, bool /*likely_short*/) override {
            while (work->step()) {
            }
        }
    } runner;
    return runner;
}

void SlicedRunner::run(std::shared_ptr<Work> work, bool likely_short) {
    if (!likely_short || work->step_for(time_on_the_spot)) {
        waiting_.push_back(std::move(work));
    }
}

void SlicedRunner::work_for(std::chrono::nanoseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (step() && std::chrono::steady_clock::now() < deadline) {
    }
}

bool SlicedRunner::step() {
    if (waiting_.empty()) {
        return false;
    }
    std::shared_ptr<Work> work = std::move(waiting_.front());
    waiting_.pop_front();
    if (work->step()) {
        waiting_.push_back(std::move(work));
    }
    return true;
}

} // namespace mark1
