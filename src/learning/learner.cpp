#include "mark1/learning/learner.hpp"

#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {

Steps<Learner> Learner::fresh_in_steps(std::vector<std::string> classes, Settings settings) {
    const int count = size_of(classes);
    if (count < 2 || count > ResponseUnits::most) {
        throw InputError(message("The machine can tell 2 to {1} classes apart, not {2}.",
                                 ResponseUnits::most, count));
    }
    settings.fit_units_to(count);
    const int r_units = ResponseUnits::needed_for(count, settings.coding);
    Plugboard plugboard =
        co_await wire_up(settings.wiring, settings.a_units, settings.seed, r_units);
    const int a_units = plugboard.size();
    if (a_units < r_units) {
        throw InputError(message("{1} classes need at least {2} lamps (A-units), not {3}.", count,
                                 r_units, a_units));
    }
    Learner learner{
        std::move(classes), settings,
        Machine(std::move(plugboard), ResponseUnits::sharing(a_units, count, settings.coding))};
    learner.adopt(settings);
    co_return learner;
}

void Learner::adopt(const Settings& changed) {
    settings = changed;
    machine.set_faults({settings.faults, machine.plugboard().size(), settings.seed});
}

std::vector<std::string> Learner::classes_favoured_by(int r_unit) const {
    std::vector<std::string> names;
    for (int label = 0; label < size_of(classes); ++label) {
        if (machine.r_units().imposing(label).direction(r_unit) > 0) {
            names.push_back(classes[label]);
        }
    }
    return names;
}

std::int64_t Learner::firm_lead() const {
    // About a third of a source set fires, so this is some 15 degrees on each firing dial.
    constexpr std::int64_t steps_per_unit = Dial::at(67).steps;
    constexpr std::int64_t textbook_steps_per_unit = Dial::steps_per_position / 4;
    const std::int64_t lead = (settings.textbook ? textbook_steps_per_unit : steps_per_unit) *
                              (machine.plugboard().size() / machine.r_units().size());
    // The dials of an enlarged machine must be free to differ, so its lead grows more slowly.
    // A square root is rounded alike on every computer.
    const double enlargement = double{1} * machine.plugboard().size() / Plugboard::historical_units;
    return enlargement <= 1
               ? lead
               : static_cast<std::int64_t>(static_cast<double>(lead) / std::sqrt(enlargement));
}

bool Learner::weak(const Response& response) const {
    return response.lead < firm_lead() / 2;
}

int Learner::told(int label, Random& blunders) const {
    const int count = size_of(classes);
    return settings.wrong_trainer && settings.wrong_trainer.befalls(blunders)
               ? (label + blunders.between(1, count - 1)) % count
               : label;
}

void Learner::correct(const Response& response, int label, Ticks length) {
    machine.reinforce({drive_for(response, label), length, settings.motors});
    ++corrections;
}

Drive Learner::drive_for(const Response& response, int label) const {
    const ResponseUnits& r_units = machine.r_units();
    if (settings.training != Training::error_correction) {
        return r_units.imposing(aim(response, label));
    }
    if (!r_units.binary() || r_units.size() == 1) {
        return r_units.between(label, response.rival(label));
    }
    // Each digit is a perceptron of its own, and is left alone if it is right.
    Drive drive = r_units.imposing(label);
    for (int digit = 0; digit < r_units.size(); ++digit) {
        if (machine.sum(digit) * drive.direction(digit) > dead_zone()) {
            drive = {drive.up & ~(1U << digit), drive.down & ~(1U << digit)};
        }
    }
    return drive;
}

Ticks Learner::pulse_length() const {
    if (settings.textbook) {
        return Ticks{1};
    }

    constexpr Ticks shortest{4};
    // With few classes the dead zone calls for many corrections early, and shorter ones balance
    // better.
    const std::int64_t count = size_of(classes);
    const std::int64_t halved_after =
        count * (settings.aids.dead_zone ? std::min<std::int64_t>(5 * count, 40) : 40) / 2;
    return std::max(shortest, longest_pulse * halved_after / (halved_after + corrections));
}

std::optional<Message> size_notice(const Learner& learner) {
    if (learner.settings.a_units_set_by != SetBy::machine) {
        return std::nullopt;
    }
    return message("For {1} classes, we have given it {2} lamps. The real machine had 512.",
                   learner.classes.size(), learner.machine.plugboard().size());
}

} // namespace mark1
