#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

#include <cmath>
#include <optional>

namespace mark1::paper {

/// A place in a picture. The first pixel reaches from 0 to 1.
struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double times) const { return {x * times, y * times}; }
    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
    [[nodiscard]] double cross(Spot other) const { return x * other.y - y * other.x; }
    [[nodiscard]] double dot(Spot other) const { return x * other.x + y * other.y; }
};

/// Convex, and clockwise on the screen.
using Polygon = std::vector<Spot>;
using Corners = std::array<Spot, 4>;

struct Side {
    Spot from;
    Spot to;

    [[nodiscard]] Spot along() const { return to - from; }
    [[nodiscard]] double length() const { return along().length(); }
};

inline int rounded(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}
inline int longest_of(const Picture& picture) {
    return std::max(picture.width(), picture.height());
}
inline int longest_of(const PhotoBox& box) {
    return std::max(box.width, box.height);
}

PhotoBox box_round(const PhotoBox& one, const PhotoBox& other);
PhotoBox box_round(std::span<const Spot> spots);
Corners corners_of(const PhotoBox& box);
/// How far two boxes are apart, across and down. It is negative by as much as they overlap.
int gap_across(const PhotoBox& one, const PhotoBox& other);
int gap_down(const PhotoBox& one, const PhotoBox& other);
inline int gap_between(const PhotoBox& one, const PhotoBox& other) {
    return std::max(gap_across(one, other), gap_down(one, other));
}

/// The convex hull of the inked pixels, if the picture's first corner lies at `origin`.
Polygon hull_of(const Picture& picture, Spot origin = {});
double area_of(std::span<const Spot> polygon);
/// Full ink inside the polygon.
Picture filled(std::span<const Spot> polygon, int width, int height);

/// The polygon's long sides, in order, with those that are nearly in line taken as one.
std::vector<Side> straight_sides(Polygon polygon);
/// Where the four longest sides meet, if they could be a rectangle seen at a slant.
std::optional<Corners> quadrilateral(std::vector<Side> sides);

} // namespace mark1::paper
