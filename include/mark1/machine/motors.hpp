#pragma once

#include "mark1/machine/potentiometers.hpp"
#include "mark1/machine/ticks.hpp"

namespace mark1 {

/// Rosenblatt's three ways to share out a reinforcement (1958, Table 1), with n of a source set's
/// N units firing. Whether the hardware ever ran beta or gamma is not known.
enum class System : std::uint8_t {
    alpha, ///< Each firing unit gains 1.
    beta,  ///< Every set gains K: K/n a firing unit, or K/N a unit if the set is not reinforced.
    gamma  ///< Each firing unit gains 1, and the silent ones lose as much between them.
};

/// How fast a dial turns, as a ratio to the motors' speed.
struct Gear {
    std::int64_t times = 0;
    std::int64_t over = 1;
};

struct Gears {
    Gear firing;
    Gear silent;
};

/// What all the motors have in common. Their speed, and that beta's K is N/3, are our assumptions.
struct Motors {
    static constexpr int usual_speed = 12; ///< One position in a tick.

    System system = System::alpha;
    int degrees_per_second = usual_speed;

    /// For a source set that is reinforced upwards (1), downwards (-1) or not at all (0).
    [[nodiscard]] Gears gears(int direction, int firing, int units) const {
        const std::int64_t way = direction;
        if (system == System::alpha) {
            return {{way, 1}, {}};
        }
        if (system == System::beta) {
            return way == 0 ? Gears{{1, 3}, {1, 3}}
                            : Gears{{way * units, std::int64_t{3} * std::max(firing, 1)}, {}};
        }
        // With no silent unit to pay for it, nothing is gained.
        return firing == units ? Gears{} : Gears{{way, 1}, {-way * firing, units - firing}};
    }
    /// The steps that a dial makes in this time, to the nearest.
    [[nodiscard]] std::int64_t travel(Gear gear, Ticks time) const {
        const std::int64_t geared =
            time.count() * degrees_per_second * Dial::steps_per_position * gear.times / usual_speed;
        return gear.over == 1
                   ? geared
                   : (2 * geared + (geared < 0 ? -gear.over : gear.over)) / (2 * gear.over);
    }

    bool operator==(const Motors&) const = default;
};

} // namespace mark1
