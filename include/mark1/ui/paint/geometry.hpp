#pragma once

#include "mark1/support/point.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace mark1::ui {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

constexpr float real(auto number) {
    return static_cast<float>(number);
}

/// The point `radius` away from `centre`, at an angle clockwise from straight up.
inline Point towards(Point centre, float degrees, float radius) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    return centre + Point{std::sin(radians), -std::cos(radians)} * radius;
}

inline float degrees_of(Point way) {
    return std::atan2(way.x, -way.y) * 180 / std::numbers::pi_v<float>;
}

/// Points along a curve from one end to the other, which is drawn towards `pull`.
inline std::vector<Point> bowed(Point from, Point pull, Point to, int pieces = 16) {
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float along = real(piece) / real(pieces);
        const float rest = 1 - along;
        points.push_back(from * (rest * rest) + pull * (2 * along * rest) + to * (along * along));
    }
    return points;
}

inline std::vector<Point> arc(Point centre, float radius, float from_degrees, float to_degrees) {
    const int pieces = 2 + static_cast<int>(std::abs(to_degrees - from_degrees) / 5);
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(towards(
            centre, std::lerp(from_degrees, to_degrees, real(piece) / real(pieces)), radius));
    }
    return points;
}

/// Screens are laid out by cutting pieces off rectangles.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return at({0.5F, 0.5F}); }
    /// From shares of the width and height to a point, and back.
    [[nodiscard]] Point at(Point share) const {
        return {x + share.x * width, y + share.y * height};
    }
    [[nodiscard]] Point share_of(Point point) const {
        return {(point.x - x) / width, (point.y - y) / height};
    }

    [[nodiscard]] bool holds(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] bool covers(Rect other) const {
        return x <= other.x && y <= other.y && right() >= other.right() &&
               bottom() >= other.bottom();
    }

    [[nodiscard]] Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    /// The largest rectangle of this width-to-height ratio that fits in the middle.
    [[nodiscard]] Rect fit(float ratio = 1) const {
        const float fitted = std::min(width, height * ratio);
        return around(centre(), fitted, fitted / ratio);
    }
    [[nodiscard]] Rect joined(Rect other) const {
        const float left = std::min(x, other.x);
        const float top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }
    [[nodiscard]] Rect within(Rect bounds) const {
        const float left = std::max(x, bounds.x);
        const float top = std::max(y, bounds.y);
        return {left, top, std::min(right(), bounds.right()) - left,
                std::min(bottom(), bounds.bottom()) - top};
    }

    /// Each cut returns the piece, and leaves this rectangle as the rest, less a gap.
    Rect cut_top(float size, float gap = 0) {
        const Rect piece{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return piece;
    }
    Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect piece{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return piece;
    }
    Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

/// Equal cells, numbered row by row.
struct Grid {
    Rect area;
    int columns = 1;
    int rows = 1;
    float gap = 0;

    [[nodiscard]] Point pitch() const {
        return {(area.width + gap) / real(columns), (area.height + gap) / real(rows)};
    }
    [[nodiscard]] Rect operator[](int cell) const {
        const int row = cell / columns;
        const Point step = pitch();
        return {area.x + real(cell % columns) * step.x, area.y + real(row) * step.y, step.x - gap,
                step.y - gap};
    }
    /// The nearest cell.
    [[nodiscard]] int cell_at(Point point) const {
        const Point share = area.share_of(point);
        return std::clamp(static_cast<int>(share.y * real(rows)), 0, rows - 1) * columns +
               std::clamp(static_cast<int>(share.x * real(columns)), 0, columns - 1);
    }
};

} // namespace mark1::ui
