#pragma once

#include "mark1/machine/activity.hpp"
#include "mark1/support/percent.hpp"

#include <cstdint>
#include <vector>

namespace mark1 {

/// Where a wiper stands: 0 at the centre, in sixteenths of a position.
/// The travel and its 11 volts each way are our assumptions.
struct Dial {
    static constexpr int steps_per_position = 16;
    static constexpr int stop_position = 2000;
    static constexpr int stop = stop_position * steps_per_position;
    static constexpr float stop_degrees = 150;
    static constexpr float stop_volts = 11;

    int steps = 0;

    static constexpr Dial at(int position) { return {position * steps_per_position}; }

    [[nodiscard]] int position() const { return steps / steps_per_position; }
    /// From -1 at one stop to 1 at the other.
    [[nodiscard]] float travel() const { return static_cast<float>(steps) / stop; }

    bool operator==(const Dial&) const = default;
};

/// The bay of motor-driven potentiometers, one for each A-unit. They are the only weights.
class Potentiometers {
public:
    explicit Potentiometers(int units);

    [[nodiscard]] Dial dial(int unit) const { return {wipers_[unit]}; }
    void set(int unit, Dial dial);

    /// The sum, in steps, of the firing units' wipers.
    [[nodiscard]] std::int64_t sum(Activity activity, UnitRange units) const;
    /// Runs the firing units' motors. A wiper that meets its stop stays there.
    void turn(Activity activity, UnitRange units, std::int64_t steps);
    /// Each dial loses this share of its value. The `round` varies how the losses are rounded, so
    /// that small values decay too.
    void decay(Percent loss, std::uint64_t round);

    bool operator==(const Potentiometers&) const = default;

private:
    std::vector<std::int16_t> wipers_; ///< Padded to whole words of activity.
};

} // namespace mark1
