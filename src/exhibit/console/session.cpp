#include "mark1/exhibit/console/session.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/placement.hpp"

#include <algorithm>
#include <unordered_set>

namespace mark1 {

Session::Session(Learner its_learner, std::vector<Card> cards,
                 std::shared_ptr<const CardSource> its_source, const Progress& progress)
    : learner(std::move(its_learner)),
      deck(learner.settings.aids.camera(), std::move(cards), Threads::all(), progress),
      card_source(std::move(its_source)) {}

Session Session::opened(SavedMachine saved, const Progress& progress) {
    auto suiting = std::make_shared<const CardSource>(CardSource::suiting(saved.learner.classes));
    return {std::move(saved.learner), std::move(saved.cards), std::move(suiting), progress};
}

Session Session::usual(Settings settings) {
    return {Learner::fresh(usual_classes(), settings),
            {},
            std::make_shared<const CardSource>(CardSource::bundled("doodles"))};
}

Session Session::for_set(CardSource card_source, Settings settings) {
    Learner fresh = Learner::fresh(card_source.training.classes, settings);
    return {std::move(fresh), {}, std::make_shared<const CardSource>(std::move(card_source))};
}

void Session::add_card(Card card) {
    remove_card(card);
    deck.add(std::move(card));
}

void Session::remove_card(const Card& card) {
    const auto& cards = deck.cards();
    const auto same =
        std::ranges::find_if(cards, [&](const Card& old) { return old.looks_like(card); });
    if (same != cards.end()) {
        deck.remove(static_cast<int>(same - cards.begin()));
    }
}

int Session::add_source_cards() {
    std::vector<Card> cards = deck.cards();
    std::unordered_set<const Picture*> held;
    for (const Card& card : cards) {
        held.insert(card.picture.get());
    }
    for (Card& card : card_source->training.cards_of(learner.classes)) {
        if (!held.contains(card.picture.get())) {
            cards.push_back(std::move(card));
        }
    }
    const int added = size_of(cards) - deck.size();
    deck = Deck(deck.camera(), std::move(cards), Threads::all());
    return added;
}

Session::Import Session::import(const CardSet& set, const Progress& progress) {
    const int had = deck.size();
    const bool unused = had == 0 && untaught();
    CardSet all{unused && set.classes.size() >= 2 ? set.classes : learner.classes, deck.cards()};
    merge_into(all, set);
    check_card_count(size_of(all.cards), listed(set.classes));
    bool zeroed = all.classes != learner.classes;
    if (zeroed) {
        learner = Learner::fresh(all.classes, learner.settings);
    }
    deck = Deck(deck.camera(), std::move(all.cards), Threads::all(), progress);
    if (auto why = reconsider_framing()) {
        return {std::move(*why), !unused};
    }
    const int added = deck.size() - had;
    if (zeroed && !unused) {
        return {
            plural("Added {1} card, and new classes. All the cards are learned again from zero.",
                   "Added {1} cards, and new classes. All the cards are learned again from zero.",
                   added),
            true};
    }
    return {plural("Added {1} card. Press “Train itself”.",
                   "Added {1} cards. Press “Train itself”.", added),
            false};
}

void Session::rebuild(std::vector<std::string> classes, Settings settings) {
    const Plugboard before = learner.machine.plugboard();
    learner = Learner::fresh(std::move(classes), settings);
    if (learner.machine.plugboard() == before) {
        // Undo then shares the wires, and the window keeps its picture of them.
        learner.machine.replug(before);
    }
    if (deck.camera() != settings.aids.camera()) {
        deck = Deck(settings.aids.camera(), deck.cards(), Threads::all());
    }
}

void Session::remove_class(int label) {
    auto classes = learner.classes;
    classes.erase(classes.begin() + label);
    deck = Deck(deck.camera(), CardSet{learner.classes, deck.cards()}.cards_of(classes),
                Threads::all());
    rebuild(classes, learner.settings);
}

void Session::forget_cards() {
    deck = Deck(deck.camera());
    rebuild(learner.classes, learner.settings.as_chosen());
}

std::optional<Message> Session::reconsider_framing() {
    const auto lost = learner.settings.framing_choice == FramingChoice::person
                          ? std::nullopt
                          : classes_lost_to_framing(deck);
    if (!lost) {
        return std::nullopt;
    }
    Settings settings = learner.settings;
    settings.withdraw_framing();
    rebuild(learner.classes, settings);
    return framing_notice(learner.classes, *lost);
}

bool Session::untaught() const {
    return learner.machine.dials() == Potentiometers(learner.machine.plugboard().size());
}

} // namespace mark1
