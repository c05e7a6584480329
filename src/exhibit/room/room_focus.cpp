#include "mark1/exhibit/room/room_focus.hpp"

namespace mark1 {

void RoomFocus::go_to(RoomPart part, RealTime glide) {
    if (part == part_) {
        return;
    }
    std::array<float, room_parts> shares{};
    for (int each = 0; each < room_parts; ++each) {
        shares[each] = share_of(static_cast<RoomPart>(each));
    }
    shares_before_ = shares;
    picked_ = part == RoomPart::unit ? picked_ : std::nullopt;
    part_ = part;
    glide_ = glide;
    spent_ = RealTime{0};
}

bool RoomFocus::advance(RealTime time) {
    const bool moves = gliding();
    spent_ = std::min(glide_, spent_ + time);
    return moves;
}

float RoomFocus::share_of(RoomPart part) const {
    const float along = gliding() ? std::chrono::duration<float>(spent_) / glide_ : 1;
    const float eased = along * along * (3 - 2 * along);
    return shares_before_[static_cast<int>(part)] * (1 - eased) + (part == part_ ? eased : 0);
}

void RoomFocus::follow(const Machine& machine) {
    const int units = machine.plugboard().size();
    unit_ = std::min(unit_, units - 1);
    const auto suits = [&](int unit) {
        return machine.motors_running() ? motor_direction(machine, unit) != 0
                                        : fires(machine.activity(), unit);
    };
    if (picked_ || suits(unit_)) {
        return;
    }
    // The one nearest its middle has the farthest to turn.
    std::optional<int> best;
    const auto steps_of = [&](int unit) { return std::abs(machine.dials().dial(unit).steps); };
    for (int unit = 0; unit < units; ++unit) {
        if (suits(unit) && (!best || steps_of(unit) < steps_of(*best))) {
            best = unit;
        }
    }
    unit_ = best.value_or(unit_);
}

int motor_direction(const Machine& machine, int unit) {
    if (!machine.motors_running() || !fires(machine.activity(), unit) ||
        machine.faults().jammed(unit)) {
        return 0;
    }
    const int direction = machine.pulse().drive.direction(machine.r_units().fed_by(unit));
    return machine.dials().dial(unit).steps * direction < Dial::stop ? direction : 0;
}

} // namespace mark1
