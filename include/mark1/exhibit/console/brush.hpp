#pragma once

#include "mark1/machine/picture.hpp"

namespace mark1 {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

/// A round tip with smooth edges. Lengths are in pixels.
struct Brush {
    float radius = 1;
    int ink = Picture::full_ink; ///< 0 erases.

    /// Covers the whole way, however far apart the ends are.
    void stroke(Picture& picture, Point from, Point to) const;
};

} // namespace mark1
