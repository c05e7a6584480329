#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// A card as the machine is shown it.
struct Showing {
    Retina retina;
    bool mirrored = false;
};

/// Our aids: the small changes that make each showing of a card differ from the last.
///
/// Any machine sees its cards shifted, and an enlarged one, which has dials enough to gain by it,
/// sees them bent. A few cards lack variety, so they are also shown bolder, and in a mirror.
class Variation {
public:
    /// Leaves every card as it is.
    Variation() = default;
    /// As the learner's aids allow. It bends no card until it is prepared.
    Variation(const Learner& learner, const Deck& deck);
    static Steps<Variation> prepared(const Learner& learner, const Deck& deck, Threads threads);

    [[nodiscard]] bool any() const { return shifts_ || mirrors_; }
    [[nodiscard]] bool mirrors() const { return mirrors_; }

    /// One showing, by chance, of the deck's `card`, which has this retina.
    [[nodiscard]] Showing of(int card, const Retina& retina, Random& random) const;
    /// The showings that a rehearsal chooses among.
    [[nodiscard]] std::vector<Showing> all_of(const Retina& retina) const;

private:
    bool shifts_ = false;
    bool emboldens_ = false;
    bool mirrors_ = false;
    std::shared_ptr<const std::vector<FineRetina>> to_bend_; ///< One for each card, if any.
};

} // namespace mark1
