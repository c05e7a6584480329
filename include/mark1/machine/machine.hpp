#pragma once

#include "mark1/machine/association_units.hpp"
#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/potentiometers.hpp"
#include "mark1/machine/response_units.hpp"
#include "mark1/machine/retina.hpp"
#include "mark1/machine/ticks.hpp"

namespace mark1 {

/// One correction: the firing units' motors run, for a time that is fixed at the start.
struct Pulse {
    int favoured = 0;
    int rival = 1;
    Ticks length{0};
    int steps_per_tick = Dial::steps_per_position;

    bool operator==(const Pulse&) const = default;
};

/// The Mark I from the retina on. It is a plain value: copy it to keep it, compare it to check it.
///
///     retina -> plugboard -> A-units -> potentiometers -> R-units
class Machine {
public:
    Machine(Plugboard plugboard, ResponseUnits r_units);

    void show(const Retina& retina);
    /// For a card whose activity was worked out in a batch.
    void show(const Retina& retina, Activity activity);

    void reinforce(Pulse pulse) { pulse_ = pulse; }
    void stop_motors() { pulse_ = {}; }
    /// One long advance leaves the dials exactly where many short ones would.
    void advance(Ticks time);
    void turn_by_hand(int unit, Dial dial) { dials_.set(unit, dial); }

    /// The answer to the card now shown, from where the wipers are now.
    [[nodiscard]] Response response() const { return response_to(retina_, activity_); }
    [[nodiscard]] Response response_to(const Retina& retina, Activity activity) const;
    /// What the meter of `r_unit` reads, in dial steps.
    [[nodiscard]] std::int64_t sum(int r_unit) const;

    [[nodiscard]] bool motors_running() const { return pulse_.length > Ticks{0}; }
    /// Which way `pulse` would move this unit's dial: 1, -1, or 0 if it is silent or at its stop.
    [[nodiscard]] int drive(int unit, const Pulse& pulse) const;

    [[nodiscard]] const Retina& retina() const { return retina_; }
    [[nodiscard]] const Plugboard& plugboard() const { return plugboard_; }
    [[nodiscard]] Activity activity() const { return activity_; }
    [[nodiscard]] const Potentiometers& dials() const { return dials_; }
    [[nodiscard]] const ResponseUnits& r_units() const { return r_units_; }
    [[nodiscard]] const Pulse& pulse() const { return pulse_; }

    /// Whether it has more units than the real machine had.
    [[nodiscard]] bool enlarged() const;

    bool operator==(const Machine&) const = default;

private:
    Retina retina_;
    Plugboard plugboard_;
    std::vector<std::uint64_t> activity_;
    Potentiometers dials_;
    ResponseUnits r_units_;
    Pulse pulse_;
};

} // namespace mark1
