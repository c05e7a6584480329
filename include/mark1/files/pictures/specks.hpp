#pragma once

#include "mark1/machine/picture.hpp"

namespace mark1 {

/// Wipes out marks that are smaller than a dot of the pen, or small and well away from the drawing.
/// One speck in a corner would otherwise pull the camera's frame out to it.
void remove_specks(Picture& picture);

} // namespace mark1
