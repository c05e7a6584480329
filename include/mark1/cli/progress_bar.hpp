#pragma once

#include "mark1/support/platform.hpp"
#include "mark1/support/progress.hpp"

#include <chrono>
#include <iosfwd>
#include <mutex>
#include <string>

namespace mark1::cli {

/// Shows how far a job has come, once it has taken long enough to wonder about.
/// A terminal gets one line that is redrawn and then wiped; a log gets a line a second.
class ProgressBar {
public:
    ProgressBar(std::ostream& err, std::string job);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    [[nodiscard]] Progress listener() {
        return [this](std::int64_t done, std::int64_t total) { show(done, total); };
    }

private:
    void show(std::int64_t done, std::int64_t total);

    std::ostream& err_;
    std::string job_;
    bool redraws_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point due_;
    std::mutex mutex_;
};

} // namespace mark1::cli
