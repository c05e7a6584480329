#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

/// A decoded picture file, upright.
struct Raster {
    using Pixel = std::array<std::uint8_t, 4>; ///< Red, green, blue and opacity.

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// Errors name `source`.
Raster decode_raster(std::string_view bytes, const std::string& source);

} // namespace mark1
