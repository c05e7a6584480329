#include "mark1/exhibit/documents/errand.hpp"

#include <stdexcept>

namespace mark1 {

Errand::Errand(std::function<Completion(const Progress&)> work) {
    const Progress report = [shared = shared_](std::int64_t done, std::int64_t total) {
        if (shared->cancelled) {
            throw std::runtime_error("cancelled");
        }
        shared->share_done = static_cast<float>(done) / static_cast<float>(total);
    };
    result_ = std::async(std::launch::async, std::move(work), report);
}

Errand::~Errand() {
    cancel();
}

void Errand::cancel() {
    if (shared_) {
        shared_->cancelled = true;
    }
}

bool Errand::finished() const {
    return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

} // namespace mark1
