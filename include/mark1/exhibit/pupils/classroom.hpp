#pragma once

#include "mark1/files/sets/authors.hpp"
#include "mark1/learning/evaluation.hpp"

#include <set>

namespace mark1 {

/// How often a machine was wrong about one pupil's cards. Only cards of the classes that it was
/// taught are put to it.
struct Tally {
    int cards = 0;
    std::vector<Mistake> mistakes{}; ///< With the places and labels of the `Classroom`.

    [[nodiscard]] int fooled() const { return size_of(mistakes); }
    [[nodiscard]] float share_fooled() const {
        return cards == 0 ? 0 : static_cast<float>(fooled()) / static_cast<float>(cards);
    }
    void add(const Tally& more);
};

/// One for each pupil. Those of the pupils who taught the machine are empty.
using Tallies = std::vector<Tally>;

Tally sum_of(const Tallies& tallies);

/// Cards, sorted by who drew them, to teach machines with some pupils' and test them on the rest.
struct Classroom {
    static constexpr int most_pupils = 200;

    std::vector<std::string> classes;
    Settings settings;
    Deck deck; ///< Only the cards that have a name on them.
    std::vector<AuthorsCards> pupils;
    std::vector<int> samples; ///< A card by each pupil: as far as can be, of the same class.
    int unnamed_cards = 0;

    /// Throws unless the cards are by at least two pupils.
    static Steps<Classroom> of(CardSet set, Settings settings, Threads threads);

    [[nodiscard]] Message remark_on_unnamed() const {
        return plural("{1} card has no name on it, and is left out.",
                      "{1} cards have no name on them, and are left out.", unnamed_cards);
    }

    /// Trains a new machine on the cards of these pupils, and tests it on the others'. If they drew
    /// only one class there is no machine, and every tally is empty.
    [[nodiscard]] Steps<Tallies> test_machine_of(std::set<int> teachers) const;
};

/// What came of such a test, in a sentence.
Message finding_of(const Tallies& tallies);

} // namespace mark1
