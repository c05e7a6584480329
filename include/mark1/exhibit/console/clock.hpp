#pragma once

#include "mark1/machine/ticks.hpp"
#include "mark1/support/real_time.hpp"

namespace mark1 {

/// Turns real time into machine time, and carries the remainder.
class Clock {
public:
    Ticks elapse(RealTime time) {
        remainder_ += time;
        const auto ticks = std::chrono::floor<Ticks>(remainder_);
        remainder_ -= ticks;
        return ticks;
    }

private:
    RealTime remainder_{0};
};

} // namespace mark1
