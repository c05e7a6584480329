#include "mark1/exhibit/console/card_source.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/support/random.hpp"

#include <algorithm>
#include <unordered_set>

namespace mark1 {
namespace {

std::vector<Card> spoilt_copies(const std::vector<Card>& cards) {
    constexpr std::size_t enough = 2000;
    const std::size_t stride = cards.size() / enough + 1;
    std::vector<Card> copies;
    for (std::size_t card = 0; card < cards.size(); card += stride) {
        for (const int turns : {-1, 0, 1}) {
            Distortion& distortion = copies.emplace_back(cards[card]).distortion;
            distortion.turn(turns);
            distortion.speckle(copies.size());
        }
    }
    return copies;
}

} // namespace

CardSource CardSource::bundled(std::string_view name) {
    return {std::string(name), read_bundled(name, Part::training), read_bundled(name, Part::test)};
}

CardSource CardSource::suiting(const std::vector<std::string>& classes) {
    for (const std::string_view name : bundled_sets) {
        CardSource card_source = bundled(name);
        if (std::ranges::all_of(classes, [&](const auto& wanted) {
                return find_class(card_source.training.classes, wanted).has_value();
            })) {
            return card_source;
        }
    }
    return bundled(bundled_sets.front());
}

CardSource CardSource::read(const std::string& name, const Progress& progress) {
    return is_bundled(name)
               ? bundled(name)
               : CardSource{name, read_set(name, Part::training, {Threads::all(), progress}), {}};
}

std::pair<Card, std::string> CardSource::deal(const std::vector<std::string>& classes,
                                              int turn) const {
    std::vector<Card> cards = training.cards_of(classes);
    const auto& names = cards.empty() ? training.classes : classes;
    if (cards.empty()) {
        cards = training.cards;
    }
    Random(0, Stream::dealing, turn / size_of(cards)).shuffle(cards);
    const Card& card = cards[turn % size_of(cards)];
    return {card, names[card.label]};
}

TestCards TestCards::prepare(const CardSource& card_source, const std::vector<std::string>& classes,
                             const Deck& taught) {
    std::unordered_set<const Picture*> seen;
    for (const Card& card : taught.cards()) {
        seen.insert(card.picture.get());
    }
    std::vector<Card> unseen = card_source.test.cards_of(classes);
    std::erase_if(unseen, [&](const Card& card) { return seen.contains(card.picture.get()); });
    const bool of_copies = unseen.empty();
    return {Deck(taught.camera(), of_copies ? spoilt_copies(taught.cards()) : std::move(unseen),
                 Threads::all()),
            of_copies};
}

} // namespace mark1
