#pragma once

#include "mark1/exhibit/console/card_source.hpp"
#include "mark1/exhibit/console/taught_cards.hpp"
#include "mark1/files/saves/saved_machine.hpp"

namespace mark1 {

/// The operator's work: the machine, the cards that it has been taught, and the set at hand. It is
/// a value that is cheap to copy. A method that throws may leave it half changed, so use a copy.
struct Session {
    Learner learner;
    TaughtCards cards;
    std::shared_ptr<const Deck> deck; ///< Those cards, as its camera sees them.
    std::shared_ptr<const CardSource> card_source;
    /// The dials were zeroed, and the cards are yet to be learned again.
    bool must_relearn = false;

    int authors = 0; ///< How many people the cards are by.

    static Steps<Session> of(Learner learner, std::vector<Card> cards,
                             std::shared_ptr<const CardSource> card_source);
    static Steps<Session> opened(SavedMachine saved);
    /// What the console opens with: circles against triangles.
    static Session usual(Settings settings = {});
    static std::vector<std::string> usual_classes() { return {"circle", "triangle"}; }
    /// An untaught machine for all the classes of a set.
    static Session for_set(CardSource card_source, Settings settings = {});

    /// Brings `deck` up to date. Call it after changing the cards or the camera.
    Steps<> update_deck();
    /// A card that is there already moves to the end, under its new label.
    Steps<> add_card(Card card);
    /// Adds those that it lacks, and returns how many that was. They must have its labels.
    /// A card with no author takes that of its double.
    Steps<int> add_cards(std::vector<Card> more);
    /// Zeroes the dials, and wires the machine as the settings say. Cards of a class that is not
    /// named are dropped. Throws if no such machine can be built.
    Steps<> rebuild(std::vector<std::string> classes, Settings settings);
    /// The same with the classes that it has. It never fails: a machine from a file keeps its
    /// wires if its settings could not have made them.
    Steps<> zero_dials(Settings settings);
    /// Turns framing off if it makes two classes look alike, and then says so.
    Steps<std::optional<Message>> reconsider_framing();

    [[nodiscard]] SavedMachine saved() const { return {learner, deck->cards(), must_relearn}; }
    [[nodiscard]] bool untaught() const;
    /// Whether anything that is done to it takes only a moment.
    [[nodiscard]] bool quick_to_change() const;
};

} // namespace mark1
