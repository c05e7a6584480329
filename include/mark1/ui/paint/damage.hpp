#pragma once

#include "mark1/ui/paint/shapes.hpp"

#include <span>
#include <vector>

namespace mark1::ui {

/// Finds where a picture differs from the one before it, so that only that is drawn again.
class Damage {
public:
    /// Rectangles that do not overlap, and that cover every change since the last call.
    std::vector<Rect> find(std::span<const Shape> shapes, PixelSize window);

private:
    PixelSize window_;
    std::vector<std::size_t> tiles_; ///< For each, a hash of the shapes that touch it.
};

} // namespace mark1::ui
