#include "mark1/machine/machine.hpp"

#include <algorithm>
#include <bit>

namespace mark1 {

Machine::Machine(Plugboard plugboard, ResponseUnits r_units)
    : plugboard_(std::move(plugboard)), activity_(words_for(plugboard_.size())),
      dials_(plugboard_.size()), r_units_(std::move(r_units)) {}

void Machine::show(const Retina& card) {
    const Retina sensed = faults_.sense(card);
    show(sensed, associate({&sensed, 1})[0]);
}

Steps<Activities> Machine::associate_in_steps(std::span<const Retina> sensed,
                                              Threads threads) const {
    Activities activities = co_await Activities::in_steps(plugboard_, sensed, threads);
    activities.silence(faults_.pulled_units());
    co_return activities;
}

void Machine::advance(Ticks time) {
    const Ticks left = std::max(Ticks{0}, pulse_.length - time);
    const auto travel = [&](Gear gear) {
        // Both ends are measured from the pulse's end, so that no rounding adds up.
        return pulse_.motors.travel(gear, pulse_.length) - pulse_.motors.travel(gear, left);
    };
    const std::uint64_t all = ~std::uint64_t{0} >> (ResponseUnits::most - r_units_.size());
    const bool all_gain = pulse_.motors.system == System::beta;
    for (std::uint64_t moving = all_gain ? all : pulse_.drive.up | pulse_.drive.down; moving != 0;
         moving &= moving - 1) {
        const int r_unit = std::countr_zero(moving);
        const auto [firing, silent] = gears_of(r_unit, pulse_.drive, pulse_.motors);
        if (faults_.jammed_motors().empty()) {
            dials_.turn(activity_, r_units_.source_set(r_unit), travel(firing));
        } else {
            run_motors(true, r_units_.source_set(r_unit), travel(firing));
        }
        if (silent.times != 0) {
            run_motors(false, r_units_.source_set(r_unit), travel(silent));
        }
    }
    pulse_.length = left;
}

inline Gears Machine::gears_of(int r_unit, Drive drive, const Motors& motors) const {
    const UnitRange units = r_units_.source_set(r_unit);
    const int firing = motors.system == System::alpha ? 0 : firing_count(activity_, units);
    return motors.gears(drive.direction(r_unit), firing, units.last - units.first);
}

void Machine::run_motors(bool of_firing_units, UnitRange units, std::int64_t steps) {
    std::vector<std::uint64_t> running = activity_;
    for (std::uint64_t& word : running) {
        word = of_firing_units ? word : ~word;
    }
    leave_out(running, faults_.jammed_motors());
    leave_out(running, faults_.pulled_units());
    dials_.turn(running, units, steps);
}

std::int64_t Machine::sum(int r_unit) const {
    return dials_.sum(activity_, r_units_.source_set(r_unit));
}

bool Machine::can_follow(Drive drive, const Motors& motors) const {
    for (int r_unit = 0; r_unit < r_units_.size(); ++r_unit) {
        const int direction = drive.direction(r_unit);
        if (direction == 0 || gears_of(r_unit, drive, motors).firing.times == 0) {
            continue;
        }
        const auto [first, last] = r_units_.source_set(r_unit);
        for (int unit = first; unit < last; ++unit) {
            if (fires(activity_, unit) && !faults_.jammed(unit) &&
                dials_.dial(unit).steps * direction < Dial::stop) {
                return true;
            }
        }
    }
    return false;
}

bool Machine::enlarged() const {
    return plugboard_.size() > Plugboard::historical_units ||
           r_units_.size() > ResponseUnits::historical_count;
}

} // namespace mark1
