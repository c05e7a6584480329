#pragma once

#include <functional>

namespace mark1 {

/// How many threads independent work may use. Results never depend on it.
struct Threads {
    int count = 1;

    static Threads all();
};

/// Calls `work(first, last)` on runs of `grain` items that together cover [0, items).
/// If runs throw, the exception of the earliest one is passed on.
void in_parallel(int items, int grain, Threads threads, const std::function<void(int, int)>& work);

} // namespace mark1
