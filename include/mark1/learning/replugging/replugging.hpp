#pragma once

#include "mark1/learning/replugging/unit_replacement.hpp"
#include "mark1/learning/replugging/wire_moves.hpp"

namespace mark1 {

/// What re-plugging did between two passes.
struct Replugging {
    std::vector<int> units;      ///< Those whose wires changed, in order.
    std::vector<WireMove> moves; ///< In the same order. None, if whole units were wired anew.

    /// An even sample of the wires that moved, for a picture. A replaced unit gives one of its new
    /// ones.
    [[nodiscard]] std::vector<WireMove> sample(const Plugboard& plugboard, int most) const;
};

/// Past 1960: the step from random features to learned ones. A small machine must make each unit
/// count, so it moves single wires. A large one gains more, and sooner, by replacing whole units.
class Replugger {
public:
    /// Hears of a card whose answer needed correcting.
    void note_trouble(const Learner& learner, const Retina& retina, int label, int rival);

    /// Comes after `passes` of at most `most_passes`. The last ones leave the wires alone, so that
    /// the dials can settle.
    Steps<Replugging> replug(Learner& learner, const Deck& deck, const Variation& variation,
                             int passes, int most_passes, Threads threads) const;

private:
    std::vector<Troubles> troubles_; ///< For each R-unit.
};

} // namespace mark1
