#pragma once

#include "mark1/support/progress.hpp"

#include <future>
#include <memory>

namespace mark1 {

/// Long work on a thread of its own, so that the window stays alive. The work must own all that
/// it touches; what it returns is then run on the window's thread.
class Errand {
public:
    using Completion = std::function<void()>;

    explicit Errand(std::function<Completion(const Progress&)> work);
    Errand(Errand&&) = default;
    Errand& operator=(Errand&&) = delete;
    /// Cancels it, and waits.
    ~Errand();

    /// It stops at its next report of progress.
    void cancel();
    [[nodiscard]] float share_done() const { return shared_->share_done; }
    [[nodiscard]] bool finished() const;
    /// Waits, and runs the completion or throws what the work threw.
    void complete() { result_.get()(); }

private:
    struct Shared {
        std::atomic<float> share_done = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::future<Completion> result_;
};

} // namespace mark1
