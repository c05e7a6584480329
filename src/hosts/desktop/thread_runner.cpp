#include "mark1/hosts/desktop/thread_runner.hpp"

#include <unistd.h>

namespace mark1::desktop {

ThreadRunner::~ThreadRunner() {
    for (Worker& worker : workers_) {
        worker.thread.request_stop();
    }
}

void ThreadRunner::run(std::shared_ptr<Work> work, bool likely_short) {
    if (likely_short && !work->step_for(time_on_the_spot)) {
        return;
    }
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread(
        [&ended = worker.ended, work = std::move(work)](const std::stop_token& stop) mutable {
            // On Linux this is for the calling thread alone, and those that it starts.
            [[maybe_unused]] const int niceness = nice(10);
            while (!stop.stop_requested() && work->step()) {
            }
            // Freeing what cancelled work holds may take long too.
            work.reset();
            ended = true;
        });
}

void ThreadRunner::work_for(std::chrono::nanoseconds /*time*/) {
    workers_.remove_if([](const Worker& worker) { return worker.ended.load(); });
}

} // namespace mark1::desktop
