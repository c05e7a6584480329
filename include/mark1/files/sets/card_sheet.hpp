#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"

namespace mark1 {

/// The cards as a text file of patterns, small enough to read and to pass round. A card that was
/// altered after `camera` is written as the retina saw it.
std::string card_sheet(CardSet set, Camera camera = {});

} // namespace mark1
