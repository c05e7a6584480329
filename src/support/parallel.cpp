#include "mark1/support/parallel.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace mark1 {
namespace {

using std::chrono::steady_clock;

/// One thread's share of the work. An item that it has begun stays with it from step to step.
struct Lane {
    int item = 0;
    std::optional<Steps<>> steps;
    std::exception_ptr failure;
};

struct Items {
    int count;
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    std::atomic<bool> failed = false;

    [[nodiscard]] bool any_left() const { return !failed && next < count; }
};

/// Returns false if there was nothing left for it to do.
bool step_lane(Lane& lane, Items& items, const std::function<Steps<>(int)>& work) {
    try {
        if (!lane.steps) {
            if (!items.any_left() || (lane.item = items.next++) >= items.count) {
                return false;
            }
            lane.steps = work(lane.item);
        }
        if (!lane.steps->stepper().step()) {
            lane.steps->result();
            lane.steps.reset();
            ++items.done;
        }
    } catch (...) {
        lane.failure = std::current_exception();
        lane.steps.reset();
        items.failed = true;
    }
    return true;
}

Steps<> as_one_step(const RunOfItems& work, int first, int last) {
    work(first, last);
    co_return;
}

} // namespace

Threads Threads::all() {
    return {std::max(1, static_cast<int>(std::thread::hardware_concurrency()))};
}

Steps<> each_in_parallel(int items, Threads threads, std::function<Steps<>(int)> work) {
    using namespace std::chrono_literals;
    std::vector<Lane> lanes(std::min(threads.count, items));
    Items shared{items};
    const auto work_until = [&](Lane& lane, steady_clock::time_point deadline) {
        while (step_lane(lane, shared, work) && steady_clock::now() < deadline) {
        }
    };
    const auto under_way = [](const Lane& lane) { return lane.steps.has_value(); };

    // Threads wait for each other at the end of a step, so theirs grow longer.
    const auto longest = lanes.size() > 1 ? 256ms : 4ms;
    for (auto length = 4ms; items > 0; length = std::min(2 * length, longest)) {
        {
            const auto deadline = steady_clock::now() + length;
            std::vector<std::jthread> helpers;
            for (int lane = 1; lane < size_of(lanes); ++lane) {
                helpers.emplace_back(work_until, std::ref(lanes[lane]), deadline);
            }
            work_until(lanes.front(), deadline);
        }
        if (!shared.any_left() && std::ranges::none_of(lanes, under_way)) {
            break;
        }
        co_yield ShareDone{shared.done, items};
    }
    std::ranges::sort(lanes, {}, &Lane::item);
    for (const Lane& lane : lanes) {
        if (lane.failure) {
            std::rethrow_exception(lane.failure);
        }
    }
}

Steps<> in_parallel_steps(int items, int grain, Threads threads, RunOfItems work) {
    return each_in_parallel(
        (items + grain - 1) / grain, threads, [items, grain, work = std::move(work)](int run) {
            return as_one_step(work, run * grain, std::min(items, (run + 1) * grain));
        });
}

} // namespace mark1
