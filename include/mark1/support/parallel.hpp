#pragma once

#include "mark1/support/steps.hpp"

#include <functional>

namespace mark1 {

/// How many threads independent work may use. Results never depend on it.
struct Threads {
    int count = 1;

    static Threads all();
};

using RunOfItems = std::function<void(int first, int last)>;

/// Calls `work` on runs of `grain` items that together cover [0, items). A run should take a few
/// milliseconds at most. If runs throw, the exception of the earliest one is passed on.
Steps<> in_parallel_steps(int items, int grain, Threads threads, RunOfItems work);

inline void in_parallel(int items, int grain, Threads threads, RunOfItems work) {
    in_parallel_steps(items, grain, threads, std::move(work)).finish();
}

/// The same, for items that are long enough to have steps of their own.
Steps<> each_in_parallel(int items, Threads threads, std::function<Steps<>(int item)> work);

} // namespace mark1
