#include "mark1/learning/deck.hpp"

#include "mark1/machine/response_units.hpp"
#include "mark1/support/platform.hpp"

#include <algorithm>
#include <bitset>

namespace mark1 {

Deck::Deck(Camera camera, std::vector<Card> cards, Threads threads, const Progress& progress)
    : Deck(expose_in_steps(camera, std::move(cards), threads).finish(progress)) {}

Deck::Deck(Unexposed /*tag*/, Camera camera, std::vector<Card> cards)
    : camera_(camera), cards_(std::move(cards)), labels_(cards_.size()), frames_(cards_.size()) {
    reserve_to_fill(retinas_, cards_.size());
    retinas_.resize(cards_.size());
}

Steps<Deck> Deck::expose_in_steps(Camera camera, std::vector<Card> cards, Threads threads,
                                  const Deck* earlier) {
    Deck deck(Unexposed{}, camera, std::move(cards));

    std::vector<std::pair<const Picture*, int>> exposed;
    for (int card = 0; earlier != nullptr && earlier->camera_ == camera && card < earlier->size();
         ++card) {
        exposed.emplace_back(earlier->cards_[card].picture.get(), card);
    }
    std::ranges::sort(exposed);
    const RunOfItems work = [&](int first, int last) {
        for (int place = first; place < last; ++place) {
            const Card& card = deck.cards_[place];
            const auto twin = std::ranges::lower_bound(exposed, std::pair{card.picture.get(), 0});
            if (twin == exposed.end() || !card.is_copy_of(earlier->cards_[twin->second])) {
                deck.expose(place);
                continue;
            }
            deck.retinas_[place] = earlier->retinas_[twin->second];
            deck.frames_[place] = earlier->frames_[twin->second];
            deck.labels_[place] = static_cast<std::uint8_t>(card.label);
        }
    };
    constexpr int cards_per_run = 16;
    co_await in_parallel_steps(deck.size(), cards_per_run, threads, work);
    co_return deck;
}

void Deck::add(Card card) {
    cards_.push_back(std::move(card));
    retinas_.emplace_back();
    labels_.emplace_back();
    frames_.emplace_back();
    expose(size() - 1);
}

int Deck::classes_present() const {
    std::bitset<ResponseUnits::most> present;
    for (const int label : labels_) {
        present.set(label);
    }
    return static_cast<int>(present.count());
}

void Deck::expose(int card) {
    const Picture& picture = *cards_[card].picture;
    const Exposure exposure = camera_.expose(picture);
    retinas_[card] = cards_[card].distortion.apply(exposure.retina);
    labels_[card] = static_cast<std::uint8_t>(cards_[card].label);
    frames_[card] = on_card(exposure.frame, picture);
}

} // namespace mark1
