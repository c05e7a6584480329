#include "mark1/machine/motors.hpp"

#include "mark1/machine/potentiometers.hpp"

#include <algorithm>

namespace mark1 {

Gears Motors::gears(int direction, int firing, int units) const {
    if (system == System::beta) {
        return direction == 0
                   ? Gears{{1, 3}, {1, 3}}
                   : Gears{{std::int64_t{direction} * units, std::int64_t{3} * std::max(firing, 1)},
                           {}};
    }
    if (system == System::gamma) {
        // With no silent unit to pay for it, nothing is gained.
        return firing == units
                   ? Gears{}
                   : Gears{{direction, 1}, {std::int64_t{-direction} * firing, units - firing}};
    }
    return {{direction, 1}, {}};
}

std::int64_t Motors::travel(Gear gear, Ticks time) const {
    const std::int64_t geared =
        time.count() * degrees_per_second * Dial::steps_per_position * gear.times / usual_speed;
    return gear.over == 1 ? geared
                          : (2 * geared + (geared < 0 ? -gear.over : gear.over)) / (2 * gear.over);
}

} // namespace mark1
