#pragma once

#include "mark1/files/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1 {

/// Tells ink from ground, whatever their colours: ink is how far a pixel is from the ground.
Picture find_ink(const Raster& raster);

} // namespace mark1
