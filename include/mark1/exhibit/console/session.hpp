#pragma once

#include "mark1/exhibit/console/card_source.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/support/message.hpp"

namespace mark1 {

/// The operator's work: the machine, the cards that it has been taught, and the set at hand.
/// It is a plain value, so a copy is all that Undo needs.
struct Session {
    Learner learner;
    Deck deck;
    std::shared_ptr<const CardSource> card_source;
    Session(Learner its_learner, std::vector<Card> cards,
            std::shared_ptr<const CardSource> its_source, const Progress& progress = unwatched);

    static Session opened(SavedMachine saved, const Progress& progress = unwatched);
    static std::vector<std::string> usual_classes() { return {"circle", "triangle"}; }

    /// What the console opens with: circles against triangles.
    static Session usual(Settings settings = {});
    /// An untaught machine for all the classes of a set.
    static Session for_set(CardSource card_source, Settings settings = {});

    /// A card that is already there moves to the end, under its new label.
    void add_card(Card card);
    void remove_card(const Card& card);
    /// Adds those of the set's training cards that it lacks, and returns how many that was.
    int add_source_cards();

    struct Import {
        Message outcome;
        bool must_relearn;
    };
    /// Adds a set's cards, and any classes that are new. An unused machine takes the set's classes
    /// in place of its own. Throws if there would be too many.
    Import import(const CardSet& set, const Progress& progress = unwatched);

    /// Zeroes the dials, wires the machine as its settings say, and exposes the cards anew.
    void rebuild(std::vector<std::string> classes, Settings settings);
    void remove_class(int label);
    void forget_cards();

    /// Turns framing off if it makes two classes look alike, and then says so.
    std::optional<Message> reconsider_framing();

    [[nodiscard]] bool untaught() const;
};

} // namespace mark1
