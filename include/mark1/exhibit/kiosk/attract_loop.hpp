#pragma once

#include "mark1/exhibit/kiosk/kiosk_machine.hpp"

namespace mark1 {

/// The exhibit plays itself, on a slow tour of the room: a hand draws, the drawing is followed to
/// the meters, the machine errs, a motor turns, and it improves.
class AttractLoop {
public:
    explicit AttractLoop(int pad_side);

    void advance(RealTime time);

    [[nodiscard]] const KioskMachine& kiosk_machine() const { return machine_; }
    [[nodiscard]] Message caption() const;
    /// Where the hand is on the card, while it draws.
    [[nodiscard]] std::optional<Point> hand() const;
    /// How many drawings the hand has finished.
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] bool drawing() const { return machine_.focus().part() == RoomPart::card; }

private:
    [[nodiscard]] int label() const { return round_ % rounds % 2 == 0 ? 1 : 0; }
    [[nodiscard]] Point place_at(int piece, int label) const;
    void start_afresh();
    void go_to(RoomPart part);

    static constexpr int rounds = 3;

    KioskMachine machine_;
    int round_ = 0;
    RealTime spent_{0}; ///< Since the glide to this part ended.
    int pieces_drawn_ = 0;
    bool motors_started_ = false;
    std::optional<int> first_answer_;
};

} // namespace mark1
