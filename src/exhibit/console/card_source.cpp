#include "mark1/exhibit/console/card_source.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/support/random.hpp"

#include <algorithm>

namespace mark1 {

CardSource CardSource::bundled(std::string_view name) {
    return {std::string(name), read_bundled(name, Part::training), read_bundled(name, Part::test)};
}

Steps<CardSource> CardSource::suiting(std::vector<std::string> classes) {
    for (const std::string_view name : bundled_sets) {
        CardSource card_source = bundled(name);
        if (std::ranges::all_of(classes, [&](const auto& wanted) {
                return find_name(card_source.training.classes, wanted).has_value();
            })) {
            co_return card_source;
        }
        co_yield ShareDone{};
    }
    co_return bundled(bundled_sets.front());
}

CardSource CardSource::read(const std::string& name, const Reading& reading,
                            const Progress& progress) {
    return {name, read_set_in_steps(name, Part::training, reading).finish(progress),
            read_own_test_cards(name, reading).finish(progress)};
}

std::pair<Card, std::string> CardSource::deal(const std::vector<std::string>& classes,
                                              int turn) const {
    std::vector<Card> cards = cards_named(training, classes);
    const auto& names = cards.empty() ? training.classes : classes;
    if (cards.empty()) {
        cards = training.cards;
    }
    Random(0, Stream::dealing, turn / size_of(cards)).shuffle(cards);
    const Card& card = cards[turn % size_of(cards)];
    return {card, names[card.label]};
}

} // namespace mark1
