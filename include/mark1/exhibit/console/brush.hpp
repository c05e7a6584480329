#pragma once

#include "mark1/machine/picture.hpp"
#include "mark1/support/point.hpp"

namespace mark1 {

/// A round tip with smooth edges. Lengths are in pixels.
struct Brush {
    float radius = 1;
    int ink = Picture::full_ink; ///< 0 erases.

    /// Covers the whole way, however far apart the ends are.
    void stroke(Picture& picture, Point from, Point to) const;
};

} // namespace mark1
