#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"
#include "mark1/ui/paint/geometry.hpp"
#include "mark1/ui/paint/theme.hpp"

#include <memory>
#include <string>
#include <variant>
#include <vector>

// What a canvas records and the painter paints. Lengths here are in pixels.

namespace mark1::ui {

/// A small round picture, as its colour at each point from -1 to 1. It is painted once per size.
using Sprite = Colour (*)(Point);

struct BoxShape {
    Rect area;
    float corner;
    Colour top;
    Colour bottom;
};

struct LineShape {
    Point from;
    Point to;
    float width;
    Colour colour;
};

struct WedgeShape {
    Point centre;
    float radius;
    float from_degrees;
    float to_degrees;
    Colour colour;
};

struct PolygonShape {
    std::vector<Point> corners;
    Colour top;
    Colour bottom;
};

struct SpriteShape {
    Sprite sprite;
    Colour tint;
};

struct PictureShape {
    std::shared_ptr<const Picture> picture;
    Colour ink;
};

struct PhotoShape {
    std::shared_ptr<const Raster> photo;
};

struct TextShape {
    std::u32string letters;
    Point baseline;
    Font font;
    int size;
    Colour colour;
    bool in_picture = false; ///< It is lettering on something that is drawn, and not for reading.
};

struct Shape {
    Rect bounds;
    std::size_t fingerprint; ///< Equal for shapes that look the same.
    std::variant<BoxShape, LineShape, WedgeShape, PolygonShape, SpriteShape, PictureShape,
                 PhotoShape, TextShape>
        form;
    Rect visible{}; ///< The part of `bounds` that may be painted.
};

} // namespace mark1::ui
