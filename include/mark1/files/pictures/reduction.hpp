#pragma once

#include "mark1/files/pictures/raster.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace mark1 {

/// Gives a row of a picture, which need last only until the next is asked for.
using RowSource = std::function<std::span<const Raster::Pixel>(int y)>;

/// The side of the smallest blocks that bring a picture within `longest_side`.
constexpr int block_for(int width, int height, int longest_side) {
    return (std::max({width, height, 1}) + longest_side - 1) / longest_side;
}

/// The mean of each square block, of a picture that may be too large to copy whole.
Raster reduced_by_rows(int width, int height, const RowSource& row, int block);
/// The same for some rows of a raster.
Raster reduced_band(const Raster& raster, int top, int height, int block);

} // namespace mark1
