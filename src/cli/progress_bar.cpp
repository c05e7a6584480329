#include "mark1/cli/progress_bar.hpp"

#include <iostream>

namespace mark1::cli {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

ProgressBar::ProgressBar(std::ostream& err, std::string job)
    : err_(err), job_(std::move(job)), redraws_(is_terminal(err)),
      due_(steady_clock::now() + 300ms) {}

ProgressBar::~ProgressBar() {
    if (shown_ && redraws_) {
        err_ << "\r\x1b[K" << std::flush;
    }
}

void ProgressBar::show(std::int64_t done, std::int64_t total) {
    const std::scoped_lock lock(mutex_);
    if (steady_clock::now() < due_) {
        return;
    }
    due_ = steady_clock::now() + (redraws_ ? 100ms : 1000ms);
    shown_ = true;
    constexpr std::int64_t width = 30;
    const std::int64_t filled = width * done / total;
    err_ << job_ << " [" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
         << 100 * done / total << '%' << (redraws_ ? '\r' : '\n') << std::flush;
}

} // namespace mark1::cli
