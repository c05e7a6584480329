#include "mark1/learning/deck.hpp"

#include "mark1/machine/response_units.hpp"
#include "mark1/support/platform.hpp"

#include <bitset>

namespace mark1 {

Deck::Deck(Camera camera, std::vector<Card> cards, Threads threads, const Progress& progress)
    : camera_(camera), cards_(std::move(cards)), labels_(cards_.size()), frames_(cards_.size()) {
    reserve_to_fill(retinas_, cards_.size());
    retinas_.resize(cards_.size());
    constexpr int cards_per_run = 64;
    ProgressCounter counter(progress, size());
    in_parallel(size(), cards_per_run, threads, [&](int first, int last) {
        for (int card = first; card < last; ++card) {
            expose(card);
        }
        counter.add(last - first);
    });
}

void Deck::add(Card card) {
    cards_.push_back(std::move(card));
    retinas_.emplace_back();
    labels_.emplace_back();
    frames_.emplace_back();
    expose(size() - 1);
}

void Deck::remove(int card) {
    cards_.erase(cards_.begin() + card);
    retinas_.erase(retinas_.begin() + card);
    labels_.erase(labels_.begin() + card);
    frames_.erase(frames_.begin() + card);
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
