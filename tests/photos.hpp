#pragma once

#include "fixtures.hpp"

#include "mark1/files/pictures/raster.hpp"

namespace mark1::fixtures {

/// The drawing as a phone might see it: in a random pen on grey paper, with a hard or soft shadow
/// across it, noise and specks.
Raster photo_of(const Picture& drawing, int seed, int specks = 6);

} // namespace mark1::fixtures
