#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

#include <optional>

namespace mark1 {

/// One showing of one card.
struct Trial {
    enum class Purpose : std::uint8_t {
        test,     ///< A fair question, which counts on the learning curve.
        repeat,   ///< The same card again, because it is still wrong.
        rehearsal ///< An earlier card, picked for being weak.
    };

    int card = 0;
    int label = 0;
    int told = label; ///< What the trainer says it is.
    Purpose purpose = Purpose::test;
    bool after_replugging = false;
};

/// A way of training: which card comes next, and how long its correction is.
/// It knows nothing of time, so it does the same at every speed.
class Procedure {
public:
    virtual ~Procedure() = default;

    /// Puts the next card before the machine, or gives nothing when the procedure is over.
    virtual std::optional<Trial> present(Learner& learner, const Deck& deck) = 0;
    /// The length of the pulse that the response to this card calls for; 0 for none.
    virtual Ticks judge(const Learner& learner, const Trial& trial, const Response& response) = 0;
};

} // namespace mark1
