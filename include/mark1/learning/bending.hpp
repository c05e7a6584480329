#pragma once

#include "mark1/machine/fine_retina.hpp"
#include "mark1/support/random.hpp"

namespace mark1 {

/// The card as another hand might have drawn it: a little moved, turned, slanted, stretched and
/// wobbled, all by chance.
Retina bent(const FineRetina& card, Random& random);

} // namespace mark1
