#include "mark1/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace mark1 {

Threads Threads::all() {
    return {std::max(1, static_cast<int>(std::thread::hardware_concurrency()))};
}

void in_parallel(int items, int grain, Threads threads, const std::function<void(int, int)>& work) {
    const int runs = (items + grain - 1) / grain;
    std::vector<std::exception_ptr> failures(runs);
    std::atomic<int> next_run = 0;
    const auto take_runs = [&] {
        for (int run = next_run++; run < runs; run = next_run++) {
            try {
                work(run * grain, std::min(items, (run + 1) * grain));
            } catch (...) {
                failures[run] = std::current_exception();
                next_run = runs;
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int started = 1; started < std::min(threads.count, runs); ++started) {
            helpers.emplace_back(take_runs);
        }
        take_runs();
    }
    for (const auto& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace mark1
