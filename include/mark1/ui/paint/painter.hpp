#pragma once

#include "mark1/ui/paint/pixel_cache.hpp"

#include <span>

namespace mark1::ui {

/// The pixels of one region, row by row, each a `Colour` in a word. With no GPU, painting these few
/// kinds of shape directly is several times faster than software OpenGL.
std::vector<std::uint32_t> paint(std::span<const Shape> shapes, Rect region,
                                 PixelCache& pixel_cache);

} // namespace mark1::ui
