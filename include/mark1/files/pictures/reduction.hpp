#pragma once

#include "mark1/files/pictures/raster.hpp"

#include <functional>
#include <span>

namespace mark1 {

/// Gives a row of a picture, which need last only until the next is asked for.
using RowSource = std::function<std::span<const Raster::Pixel>(int y)>;

/// `reduced`, for a picture that is too large to copy whole.
Raster reduced_by_rows(int width, int height, const RowSource& row, int longest_side);

} // namespace mark1
