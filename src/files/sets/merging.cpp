#include "mark1/files/sets/merging.hpp"

#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1 {

void SetMerger::add(const CardSet& more) {
    std::vector<int> labels;
    for (const auto& place : match_names(set_.classes, more.classes)) {
        if (!place) {
            set_.classes.push_back(more.classes[labels.size()]);
        }
        labels.push_back(place.value_or(size_of(set_.classes) - 1));
    }
    for (; cards_held_ < set_.cards.size(); ++cards_held_) {
        const Card& card = set_.cards[cards_held_];
        held_.try_emplace({card.label, card_fingerprint(card, camera_)}, cards_held_);
    }
    for (Card card : more.cards) {
        card.label = labels[card.label];
        const auto held =
            held_.empty() ? held_.end() : held_.find({card.label, card_fingerprint(card, camera_)});
        if (held == held_.end()) {
            set_.cards.push_back(std::move(card));
        } else if (Author& author = set_.cards[held->second].author; !author.known()) {
            author = card.author;
        }
    }
}

std::vector<Card> cards_named(const CardSet& set, std::vector<std::string> names) {
    const auto places = match_names(set.classes, names);
    for (std::size_t label = 0; label < names.size(); ++label) {
        if (const auto place = places[label]) {
            names[label] = set.classes[*place];
        }
    }
    return set.cards_of(names);
}

} // namespace mark1
