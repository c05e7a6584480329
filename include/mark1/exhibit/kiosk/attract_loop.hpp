#pragma once

#include "mark1/exhibit/kiosk/kiosk_machine.hpp"

namespace mark1 {

/// The exhibit plays itself: a hand draws, the machine errs, the dials turn, and it improves.
class AttractLoop {
public:
    explicit AttractLoop(int pad_side);

    void advance(RealTime time);

    [[nodiscard]] const KioskMachine& kiosk_machine() const { return machine_; }
    [[nodiscard]] Message caption() const;
    /// Where the hand is on the pad, while it draws.
    [[nodiscard]] std::optional<Point> hand() const;
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] bool drawing() const { return phase_ == Phase::drawing; }
    [[nodiscard]] std::optional<int> verdict() const {
        return drawing() ? std::nullopt : machine_.response().answer();
    }

private:
    enum class Phase : std::uint8_t { drawing, answering, learning, resting };

    [[nodiscard]] int label() const { return round_ % 2; }
    [[nodiscard]] Point place_at(int piece) const;
    void enter(Phase phase);

    KioskMachine machine_;
    int round_ = 0;
    Phase phase_ = Phase::drawing;
    RealTime spent_{0};
    int pieces_drawn_ = 0;
    std::optional<int> first_answer_;
};

} // namespace mark1
