#pragma once

#include "mark1/files/sets/reading.hpp"
#include "mark1/learning/deck.hpp"
#include "mark1/support/progress.hpp"

namespace mark1 {

/// The set that "Next card" and "Train itself" take cards from.
struct CardSource {
    std::string name;
    CardSet training;
    CardSet test; ///< Empty if the set has no test cards of its own.

    static CardSource bundled(std::string_view name);
    /// The first bundled set that has all these classes, or else the first of all.
    static Steps<CardSource> suiting(std::vector<std::string> classes);
    static CardSource read(const std::string& name, const Reading& reading = {},
                           const Progress& progress = unwatched);

    /// The card at place `turn` in an endless shuffle of the training cards, of these classes if
    /// the set has any of them; and its class.
    [[nodiscard]] std::pair<Card, std::string> deal(const std::vector<std::string>& classes,
                                                    int turn) const;
};

} // namespace mark1
