#include "mark1/hosts/desktop/thread_runner.hpp"

#include "catch.hpp"
#include <sys/resource.h>

using namespace mark1;
using desktop::ThreadRunner;

namespace {

Steps<std::pair<std::thread::id, int>> thread_and_niceness() {
    co_return std::pair{std::this_thread::get_id(), getpriority(PRIO_PROCESS, 0)};
}

Steps<> count_for_ever(std::shared_ptr<std::atomic<int>> count) {
    while (true) {
        co_yield ShareDone{++*count, 0};
    }
}

/// Its one step lasts until it is let go.
Steps<> stuck_until(std::shared_ptr<std::atomic<bool>> let_go) {
    let_go->wait(false);
    co_return;
}

void spin_until(const std::function<bool()>& done) {
    while (!done()) {
        std::this_thread::yield();
    }
}

} // namespace

TEST_CASE("Long work gets a thread of lower priority; short work is done on the spot",
          "[threads]") {
    ThreadRunner runner;
    const int own_niceness = getpriority(PRIO_PROCESS, 0);
    BackgroundTask short_task(runner, thread_and_niceness(), true);
    REQUIRE(short_task.finished());
    CHECK(short_task.result().first == std::this_thread::get_id());
    CHECK(runner.threads() == 0);

    BackgroundTask long_task(runner, thread_and_niceness());
    spin_until([&] { return long_task.finished(); });
    const auto [thread, niceness] = long_task.result();
    CHECK(thread != std::this_thread::get_id());
    CHECK(niceness == std::min(19, own_niceness + 10));
    CHECK(getpriority(PRIO_PROCESS, 0) == own_niceness);
}

TEST_CASE("Work that only seemed short goes on in a thread, until it is cancelled", "[threads]") {
    ThreadRunner runner;
    const auto count = std::make_shared<std::atomic<int>>();
    {
        const BackgroundTask task(runner, count_for_ever(count), true);
        const int on_the_spot = *count;
        CHECK(on_the_spot > 0);
        spin_until([&] { return *count > on_the_spot; });
    }
    spin_until([&] {
        runner.work_for({});
        return runner.threads() == 0;
    });
    CHECK(count.use_count() == 1);
}

TEST_CASE("No frame waits for a step that is under way", "[threads]") {
    ThreadRunner runner;
    const auto let_go = std::make_shared<std::atomic<bool>>(false);
    const BackgroundTask task(runner, stuck_until(let_go));
    runner.work_for({});
    CHECK(runner.threads() == 1);
    *let_go = true;
    let_go->notify_all();
}

TEST_CASE("The runner's end stops and joins all work", "[threads]") {
    const auto count = std::make_shared<std::atomic<int>>();
    {
        std::optional<ThreadRunner> runner(std::in_place);
        const BackgroundTask one(*runner, count_for_ever(count));
        const BackgroundTask other(*runner, count_for_ever(count));
        spin_until([&] { return *count > 0; });
        runner.reset();
        CHECK_FALSE(one.finished());
    }
    CHECK(count.use_count() == 1);
}
