#pragma once

#include "mark1/learning/variation.hpp"

namespace mark1 {

/// One wire that was plugged in, or pulled out.
struct WireMove {
    int unit;
    int cell;
    bool excitatory;
    bool plugged_in;

    bool operator==(const WireMove&) const = default;
};

/// Gives each unit in turn the one change that helps most on a survey of the deck: a wire plugged
/// in or pulled out, with or without a step of its threshold. The dials stay where they are.
Steps<std::vector<WireMove>> move_wires(Learner& learner, const Deck& deck,
                                        const Variation& variation, Threads threads = {});

} // namespace mark1
