#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/steps.hpp"

namespace mark1 {

/// The cards as a text file of patterns, small enough to read and to pass round. A card that was
/// altered after `camera` is written as the retina saw it.
Steps<std::string> card_sheet(CardSet set, Camera camera = {});

/// Whether a sheet shows the card pixel for pixel.
bool fits_on_a_sheet(const Card& card);

/// The one meaning of "the same card": two cards are the same if a sheet would show them alike. So
/// a card is known again after it has been saved in any way.
std::uint64_t card_fingerprint(const Card& card, Camera camera);

} // namespace mark1
