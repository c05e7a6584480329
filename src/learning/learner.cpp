#include "mark1/learning/learner.hpp"

#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {

Learner Learner::fresh(std::vector<std::string> classes, Settings settings) {
    const int count = size_of(classes);
    if (count < 2 || count > ResponseUnits::most) {
        throw InputError(message("the machine tells 2 to {1} classes apart, not {2}",
                                 ResponseUnits::most, count));
    }
    const int r_units = ResponseUnits::needed_for(count);
    Plugboard plugboard = settings.wiring == Wiring::direct
                              ? Plugboard::direct(r_units)
                              : Plugboard::random(settings.a_units, settings.seed);
    const int a_units = plugboard.size();
    if (a_units < r_units) {
        throw InputError(
            message("{1} classes need at least as many A-units, not {2}", count, a_units));
    }
    return {std::move(classes), settings,
            Machine(std::move(plugboard), ResponseUnits::sharing(a_units, count))};
}

std::int64_t Learner::firm_lead() const {
    // About a third of a source set fires, so this is some 15 degrees on each firing dial.
    constexpr std::int64_t steps_per_unit = Dial::at(67).steps;
    constexpr std::int64_t textbook_steps_per_unit = Dial::steps_per_position / 4;
    return (settings.textbook ? textbook_steps_per_unit : steps_per_unit) *
           machine.r_units().source_set(0).last;
}

bool Learner::weak(const Response& response) const {
    return response.lead < firm_lead() / 2;
}

Ticks Learner::pulse_length() const {
    if (settings.textbook) {
        return Ticks{1};
    }
    constexpr Ticks longest = std::chrono::seconds{2};
    constexpr Ticks shortest{4};
    const std::int64_t halved_after = std::int64_t{20} * size_of(classes);
    return std::max(shortest, longest * halved_after / (halved_after + corrections));
}

} // namespace mark1
