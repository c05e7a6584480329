#pragma once

#include "mark1/ui/paint/geometry.hpp"

#include <functional>
#include <span>

namespace mark1::ui {

/// Pixels side by side that a polygon covers alike.
struct CoveredRun {
    int x;
    int length;
    int coverage; ///< Up to 255.
};

/// Gives the runs of each row that lies in `region`. All is in pixels.
void fill_polygon(std::span<const Point> corners, Rect region,
                  const std::function<void(int y, std::span<const CoveredRun>)>& paint_row);

} // namespace mark1::ui
