#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1 {

/// The middle square of a frame as the real photocells saw it: what is bright counts as ink.
Picture bright_parts(const Raster& frame);

} // namespace mark1
