#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace mark1 {

/// Hears how far a long job has come, and may throw to stop it. Several threads may call it at
/// once.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

inline void unwatched(std::int64_t /*done*/, std::int64_t /*total*/) {}

/// Counts items that several threads finish.
class ProgressCounter {
public:
    ProgressCounter(Progress progress, std::int64_t total)
        : progress_(std::move(progress)), total_(total) {}

    void add(int items = 1) { progress_(done_ += items, total_); }

private:
    Progress progress_;
    std::int64_t total_;
    std::atomic<std::int64_t> done_ = 0;
};

} // namespace mark1
