#pragma once

#include "mark1/machine/association_units.hpp"
#include "mark1/machine/faults.hpp"
#include "mark1/machine/motors.hpp"
#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/potentiometers.hpp"
#include "mark1/machine/response_units.hpp"
#include "mark1/machine/retina.hpp"

namespace mark1 {

/// One reinforcement: the motors run, for a time that is fixed at the start.
struct Pulse {
    Drive drive;
    Ticks length{0};
    Motors motors{};

    bool operator==(const Pulse&) const = default;
};

/// The Mark I from the retina on. It is a plain value: copy it to keep it, compare it to check it.
///
///     retina -> plugboard -> A-units -> potentiometers -> R-units
class Machine {
public:
    Machine(Plugboard plugboard, ResponseUnits r_units);

    /// Puts a card before the photocells.
    void show(const Retina& card);
    /// For a card that was sensed and associated in a batch.
    void show(const Retina& sensed, Activity activity) {
        retina_ = sensed;
        std::ranges::copy(activity, activity_.begin());
    }
    /// Which A-units fire for each of these retinas, as the photocells sensed them.
    [[nodiscard]] Steps<Activities> associate_in_steps(std::span<const Retina> sensed,
                                                       Threads threads) const;
    [[nodiscard]] Activities associate(std::span<const Retina> sensed, Threads threads = {}) const {
        return associate_in_steps(sensed, threads).finish();
    }

    void reinforce(const Pulse& pulse) { pulse_ = pulse; }
    void stop_motors() { pulse_ = {}; }
    /// One long advance leaves the dials exactly where many short ones would.
    void advance(Ticks time);
    void turn_by_hand(int unit, Dial dial) { dials_.set(unit, dial); }
    void decay(Percent loss, std::uint64_t round) { dials_.decay(loss, round); }

    /// The new plugboard must have as many units. The dials stay where they are, and so does the
    /// activity until the next `show`.
    void replug(Plugboard plugboard) { plugboard_ = std::move(plugboard); }
    void set_faults(Faults faults) { faults_ = std::move(faults); }

    /// The answer to the card now shown, from where the wipers are now.
    [[nodiscard]] Response response() const { return response_to(retina_, activity_); }
    [[nodiscard]] Response response_to(const Retina& retina, Activity activity) const {
        return retina.blank() ? Response{} : r_units_.respond(dials_, activity);
    }
    /// Of the dials of `r_unit` whose units fire, in dial steps.
    [[nodiscard]] std::int64_t sum(int r_unit) const;
    /// The same, but a meter rests on a blank card.
    [[nodiscard]] std::int64_t meter(int r_unit) const { return retina_.blank() ? 0 : sum(r_unit); }

    [[nodiscard]] bool motors_running() const { return pulse_.length > Ticks{0}; }
    /// Whether `drive` would still move the dial of any firing unit.
    [[nodiscard]] bool can_follow(Drive drive, const Motors& motors) const;

    [[nodiscard]] const Retina& retina() const { return retina_; }
    [[nodiscard]] const Plugboard& plugboard() const { return plugboard_; }
    [[nodiscard]] Activity activity() const { return activity_; }
    [[nodiscard]] const Potentiometers& dials() const { return dials_; }
    [[nodiscard]] const ResponseUnits& r_units() const { return r_units_; }
    [[nodiscard]] const Faults& faults() const { return faults_; }
    [[nodiscard]] const Pulse& pulse() const { return pulse_; }

    /// Whether it has more units than the real machine had.
    [[nodiscard]] bool enlarged() const;

    bool operator==(const Machine&) const = default;

private:
    [[nodiscard]] Gears gears_of(int r_unit, Drive drive, const Motors& motors) const;
    void run_motors(bool of_firing_units, UnitRange units, std::int64_t steps);

    Retina retina_;
    Plugboard plugboard_;
    std::vector<std::uint64_t> activity_;
    Potentiometers dials_;
    ResponseUnits r_units_;
    Faults faults_;
    Pulse pulse_;
};

} // namespace mark1
