#pragma once

#include "mark1/experiments/experiment.hpp"

namespace mark1 {

/// One setting over a range, on the user's own cards.
struct Sweep {
    const Knob* knob = &knob_named("a-units");
    std::vector<int> values{}; ///< If there are none, the knob's notches.
    Settings settings{};
    std::optional<int> passes{};
    CardSet training{};
    /// If there are none, every fifth training card of each class is held out.
    std::vector<Card> test{};
};

/// Exposes the cards. Throws if there are too few to hold any out.
Steps<Plan> plan_sweep(Sweep sweep, Threads threads);

} // namespace mark1
