#pragma once

#include "mark1/machine/picture.hpp"

namespace mark1 {

/// The picture in the middle of a square, for people to look at: small drawings get smooth
/// outlines, and thin lines in large ones do not fade.
Picture fitted(const Picture& picture, int side);

} // namespace mark1
