#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// Past 1960: the step from random features to learned ones. Pulls the wires of the least useful
/// units, and gives each the best of several random wirings: the one that best tells apart the
/// deck's cards that its R-unit still has trouble with. Their dials go back to zero.
/// Returns those units.
Steps<std::vector<int>> replug(Learner& learner, const Deck& deck, Threads threads = {});

} // namespace mark1
