#pragma once

#include "mark1/learning/teach_one_card.hpp"
#include "mark1/learning/trainer.hpp"

namespace mark1 {

inline std::vector<Card> drawn_at_random(std::vector<Card> cards, int classes, int each, int seed) {
    Random(seed, Stream::dealing).shuffle(cards);
    std::vector<Card> hand(static_cast<std::size_t>(classes) * each);
    std::vector<int> taken(classes);
    for (const Card& card : cards) {
        if (taken[card.label] < each) {
            hand[taken[card.label]++ * classes + card.label] = card;
        }
    }
    return hand;
}

/// By `train`, or by one press of the Teach key for each card.
inline Learner trained(const std::vector<std::string>& classes, const std::vector<Card>& cards,
                       int seed, bool by_hand = false) {
    Learner learner = Learner::fresh(classes, {.seed = static_cast<std::uint64_t>(seed)});
    Deck deck({});
    for (const Card& card : cards) {
        deck.add(card);
        if (by_hand) {
            TeachOneCard teaching;
            carry_out(teaching, learner, deck);
        }
    }
    if (!by_hand) {
        practise(learner, deck);
    }
    return learner;
}

} // namespace mark1
