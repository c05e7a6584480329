#pragma once

#include "mark1/exhibit/kiosk/kiosk_machine.hpp"
#include "mark1/exhibit/kiosk/prompt.hpp"

namespace mark1 {

/// Follows one drawing through the room, part by part. It works on a copy of the machine.
class LookInside {
public:
    LookInside(const Learner& learner, Card drawing, RealTime glide);

    void go_to(RoomPart part, std::optional<int> unit = std::nullopt);
    void advance(RealTime time) { machine_.advance(time); }
    /// Its keys refer to this. They lack the one that closes it.
    [[nodiscard]] Prompt prompt(const std::vector<Argument>& names);

    [[nodiscard]] const KioskMachine& kiosk_machine() const { return machine_; }

private:
    [[nodiscard]] Message caption(const std::vector<Argument>& names) const;

    Learner learner_;
    Card drawing_;
    RealTime glide_;
    KioskMachine machine_;
};

} // namespace mark1
