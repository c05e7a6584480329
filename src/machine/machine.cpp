#include "mark1/machine/machine.hpp"

#include <algorithm>

namespace mark1 {

Machine::Machine(Plugboard plugboard, ResponseUnits r_units)
    : plugboard_(std::move(plugboard)), activity_(words_for(plugboard_.size())),
      dials_(plugboard_.size()), r_units_(std::move(r_units)) {}

void Machine::show(const Retina& retina) {
    show(retina, Activities(plugboard_, {&retina, 1})[0]);
}

void Machine::show(const Retina& retina, Activity activity) {
    retina_ = retina;
    std::ranges::copy(activity, activity_.begin());
}

void Machine::advance(Ticks time) {
    const Ticks running = std::min(time, pulse_.length);
    if (running <= Ticks{0}) {
        return;
    }
    for (int r_unit = 0; r_unit < r_units_.size(); ++r_unit) {
        const int direction = r_units_.direction(r_unit, pulse_.favoured, pulse_.rival);
        dials_.turn(activity_, r_units_.source_set(r_unit),
                    running.count() * direction * pulse_.steps_per_tick);
    }
    pulse_.length -= running;
}

Response Machine::response_to(const Retina& retina, Activity activity) const {
    return retina.blank() ? Response{} : r_units_.respond(dials_, activity);
}

std::int64_t Machine::sum(int r_unit) const {
    return dials_.sum(activity_, r_units_.source_set(r_unit));
}

int Machine::drive(int unit, const Pulse& pulse) const {
    const int direction = r_units_.direction(r_units_.fed_by(unit), pulse.favoured, pulse.rival);
    const bool free = dials_.dial(unit).steps * direction < Dial::stop;
    return pulse.length > Ticks{0} && fires(activity_, unit) && free ? direction : 0;
}

bool Machine::enlarged() const {
    return plugboard_.size() > Plugboard::historical_units ||
           r_units_.size() > ResponseUnits::historical_count;
}

} // namespace mark1
