#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/steps.hpp"

namespace mark1 {

/// The cards as a text file of patterns, small enough to read and to pass round. A card that was
/// altered after `camera` is written as the retina saw it.
Steps<std::string> patterns_text(CardSet set, Camera camera = {});

/// Whether such a file shows the card pixel for pixel.
bool fits_in_pattern_file(const Card& card);

/// The one meaning of "the same card": two cards are the same if such a file would show them alike.
/// So a card is known again after it has been saved in any way.
std::uint64_t card_fingerprint(const Card& card, Camera camera);

} // namespace mark1
