#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

/// A picture in colour.
struct Raster {
    using Pixel = std::array<std::uint8_t, 4>; ///< Red, green, blue and opacity.

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

constexpr int most_megapixels = 250;

/// Upright, and averaged down to 640 pixels a side or fewer, which is ample for a 20x20 retina.
/// Errors name `source`.
Raster decode_raster(std::string_view bytes, const std::string& source);

/// Call this before any other use of GraphicsMagick.
void start_picture_library();

} // namespace mark1
