#pragma once

#include "mark1/files/pictures/raster.hpp"

namespace mark1 {

constexpr int lemon_photo_side = 224;

/// A lemon with a leaf, on a blue cloth. It is painted, and no real photo.
const Raster& lemon_photo();

/// The same in `side` by `side` pixels, each enlarged to a sharp square.
Raster coarse_lemon_photo(int side, bool in_colour);

} // namespace mark1
