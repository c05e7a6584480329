#pragma once

#include "mark1/ui/paint/sprite_cache.hpp"
#include "mark1/ui/paint/typesetter.hpp"

#include <span>

namespace mark1::ui {

/// A `Colour` in one word: its bytes are red, green, blue and opacity.
using Pixel = std::uint32_t;

/// Paints one region of a picture that is `width` pixels wide. With no GPU, painting these few
/// kinds of shape directly is several times faster than software OpenGL.
void paint(std::span<const Shape> shapes, Rect region, std::span<Pixel> picture, int width,
           const Typesetter& typesetter, SpriteCache& sprites);

} // namespace mark1::ui
