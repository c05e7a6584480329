#include "mark1/files/sets/card_sheet.hpp"

#include "mark1/files/pictures/fitting.hpp"
#include "mark1/files/sets/patterns.hpp"

#include <algorithm>

namespace mark1 {

std::string card_sheet(CardSet set, Camera camera) {
    constexpr int widest = 96;
    for (Card& card : set.cards) {
        if (card.distortion != Distortion{}) {
            const Retina retina = card.distortion.apply(camera.expose(*card.picture).retina);
            card.picture = std::make_shared<const Picture>(picture_of(retina));
        } else if (std::max(card.picture->width(), card.picture->height()) > widest) {
            Picture small = fitted(*card.picture, widest);
            // Four shades would lose a pale drawing altogether.
            const int strongest = std::max<int>(1, std::ranges::max(small.ink()));
            for (std::uint8_t& ink : small.ink()) {
                ink = static_cast<std::uint8_t>(ink * Picture::full_ink / strongest);
            }
            card.picture = std::make_shared<const Picture>(std::move(small));
        }
    }
    return patterns_text(set);
}

} // namespace mark1
