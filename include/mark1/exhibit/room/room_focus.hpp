#pragma once

#include "mark1/exhibit/console/clock.hpp"
#include "mark1/machine/machine.hpp"

namespace mark1 {

/// In the order in which a drawing passes through them.
enum class RoomPart : std::uint8_t { whole, card, sensors, wires, dials, unit, meters };
constexpr int room_parts = 7;

/// Which part of the machine room is looked at, and how far the glide to it has come.
class RoomFocus {
public:
    static constexpr RealTime usual_glide = std::chrono::milliseconds{900};

    void go_to(RoomPart part, RealTime glide = usual_glide);
    void pick_unit(int unit) { picked_ = unit_ = unit; }
    void unpick_unit() { picked_.reset(); }
    /// Returns whether the view has moved.
    bool advance(RealTime time);
    /// Unless a unit was picked, the close-up goes over to one that is lit, and that the motors
    /// turn.
    void follow(const Machine& machine);

    [[nodiscard]] RoomPart part() const { return part_; }
    [[nodiscard]] int unit() const { return unit_; }
    [[nodiscard]] bool gliding() const { return spent_ < glide_; }
    /// How much of the view is that of this part. The shares add up to 1.
    [[nodiscard]] float share_of(RoomPart part) const;

private:
    RoomPart part_ = RoomPart::whole;
    std::array<float, room_parts> shares_before_{};
    RealTime glide_{0};
    RealTime spent_{0};
    int unit_ = 0;
    std::optional<int> picked_;
};

/// Which way the motor of a unit is running: 1, -1 or 0.
int motor_direction(const Machine& machine, int unit);

} // namespace mark1
