#include "mark1/exhibit/console/clock.hpp"

#include "mark1/machine/plugboard.hpp"

#include <algorithm>

namespace mark1 {

Ticks Clock::elapse(RealTime time, Speed speed, int a_units) {
    using namespace std::chrono_literals;
    if (speed == Speed::max) {
        // A slow frame must not ask for a longer stride, or the next would be slower still.
        constexpr std::int64_t fastest = 150'000;
        remainder_ += std::min<RealTime>(time, 17ms) * fastest * Plugboard::historical_units /
                      std::max(a_units, Plugboard::historical_units);
    } else {
        remainder_ += speed == Speed::tenfold ? time * 10 : time;
    }
    const auto ticks = std::chrono::floor<Ticks>(remainder_);
    remainder_ -= ticks;
    return ticks;
}

} // namespace mark1
