#pragma once

#include "mark1/machine/ticks.hpp"

namespace mark1 {

using RealTime = std::chrono::nanoseconds;

enum class Speed : std::uint8_t { normal, tenfold, max };

/// Turns real time into machine time, and carries the remainder.
class Clock {
public:
    /// At `Speed::max`, gives about as much as a machine of `a_units` can do in part of a frame.
    Ticks elapse(RealTime time, Speed speed, int a_units);

private:
    RealTime remainder_{0};
};

} // namespace mark1
