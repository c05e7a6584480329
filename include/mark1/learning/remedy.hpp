#pragma once

#include "mark1/learning/evaluation.hpp"

namespace mark1 {

/// What to try when a machine has not learned all its training cards.
enum class Remedy : std::uint8_t {
    check_cards,      ///< Some are blank, or look just like a card of another class.
    repair,           ///< Faults are switched on, or the dials decay.
    error_correction, ///< It is trained in some other way.
    random_wiring,    ///< It has one unit for each photocell.
    replug,
    more_units,
    more_passes
};

/// The likeliest to help. `result` is that of the learner on the deck after `passes`, and has
/// mistakes.
Remedy remedy_for(const Learner& learner, const Deck& deck, const Evaluation& result, int passes);

} // namespace mark1
