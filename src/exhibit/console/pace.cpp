#include "mark1/exhibit/console/pace.hpp"

#include <algorithm>

namespace mark1 {
namespace {

constexpr RealTime hurry_doubles_after = std::chrono::milliseconds{400};
constexpr RealTime longest_hurry = std::chrono::seconds{3};

} // namespace

void Pace::set_speed(Speed speed) {
    speed_ = speed;
    paused_ = false;
    stepping_ = false;
}

void Pace::toggle_pause() {
    paused_ = !paused_;
    stepping_ = false;
}

void Pace::pause(bool after_this_card) {
    paused_ = true;
    stepping_ = after_this_card;
}

Ticks Pace::elapse(RealTime time) {
    if (paused()) {
        return Ticks{0};
    }
    std::int64_t factor = speed_ == Speed::normal ? 1 : 10;
    if (hurried_for_ && !stepping_) {
        factor = std::max<std::int64_t>(factor, 4 << (*hurried_for_ / hurry_doubles_after));
        hurried_for_ = std::min(*hurried_for_ + time, longest_hurry);
    }
    return clock_.elapse(time * factor);
}

bool Pace::unlimited() const {
    return !paused_ && (speed_ == Speed::max || hurried_for_ == longest_hurry);
}

} // namespace mark1
