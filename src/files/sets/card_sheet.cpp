#include "mark1/files/sets/card_sheet.hpp"

#include "mark1/files/pictures/fitting.hpp"
#include "mark1/files/sets/patterns.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Picture as_on_a_sheet(const Card& card, Camera camera) {
    constexpr int widest = 96;
    if (card.distortion != Distortion{}) {
        return picture_of(card.distortion.apply(camera.expose(*card.picture).retina));
    }
    if (std::max(card.picture->width(), card.picture->height()) <= widest) {
        return *card.picture;
    }
    Picture small = fitted(*card.picture, widest);
    // Four shades would lose a pale drawing altogether.
    const int strongest = std::max<int>(1, std::ranges::max(small.ink()));
    for (std::uint8_t& ink : small.ink()) {
        ink = static_cast<std::uint8_t>(ink * Picture::full_ink / strongest);
    }
    return small;
}

} // namespace

Steps<std::string> card_sheet(CardSet set, Camera camera) {
    for (Card& card : set.cards) {
        card.picture = std::make_shared<const Picture>(as_on_a_sheet(card, camera));
    }
    co_return patterns_text(set);
}

std::uint64_t card_fingerprint(const Card& card, Camera camera) {
    const Picture picture = as_on_a_sheet(card, camera);
    std::uint64_t hash = picture.width();
    for (const int ink : picture.ink()) {
        hash = (hash + (3 * ink + Picture::full_ink / 2) / Picture::full_ink + 1) *
               0x9e3779b97f4a7c15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

} // namespace mark1
