#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/progress.hpp"
#include "mark1/support/size_of.hpp"

#include <span>

namespace mark1 {

/// Cards together with what a camera made of them, so that each is exposed only once.
class Deck {
public:
    explicit Deck(Camera camera, std::vector<Card> cards = {}, Threads threads = {},
                  const Progress& progress = unwatched);

    /// Cards that `earlier` has, under the same camera, are not exposed again.
    static Steps<Deck> expose_in_steps(Camera camera, std::vector<Card> cards, Threads threads,
                                       const Deck* earlier = nullptr);

    void add(Card card);

    [[nodiscard]] int size() const { return size_of(cards_); }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    [[nodiscard]] std::span<const Retina> retinas() const { return retinas_; }
    [[nodiscard]] int label(int card) const { return labels_[card]; }
    [[nodiscard]] FrameOnCard frame(int card) const { return frames_[card]; }

    /// The number of different classes that have a card.
    [[nodiscard]] int classes_present() const;

private:
    struct Unexposed {};
    Deck(Unexposed tag, Camera camera, std::vector<Card> cards);

    void expose(int card);

    Camera camera_;
    std::vector<Card> cards_;
    std::vector<Retina> retinas_;
    std::vector<std::uint8_t> labels_; ///< Apart from the cards, so that they stay in the cache.
    std::vector<FrameOnCard> frames_;
};

} // namespace mark1
