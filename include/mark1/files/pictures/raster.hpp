#pragma once

#include <array>
#include <cstdint>
#include <span>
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

    [[nodiscard]] std::span<const Pixel> row(int y) const {
        return std::span(pixels).subspan(static_cast<std::size_t>(y) * width, width);
    }
};

bool all_opaque(std::span<const Raster::Pixel> pixels);

/// A part of a picture, in its pixels.
struct PhotoBox {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PhotoBox&) const = default;
};

constexpr int most_megapixels = 250;

/// How much of a picture is kept: ample for one drawing on a 20x20 retina, or for a sheet of them.
enum class Detail : std::uint8_t { drawing, full };

constexpr int longest_side_for(Detail detail) {
    return detail == Detail::full ? 4096 : 640;
}

/// A picture file, upright.
struct Photo {
    Raster raster;
    int width = 0; ///< Its own, before it was reduced to `raster`.
    int height = 0;

    /// A part of `raster`, in the photo's own pixels.
    [[nodiscard]] PhotoBox in_own_pixels(const PhotoBox& box) const;
};

/// Averaged down to `longest_side_for(detail)` or less. Errors name `source`.
Photo decode_photo(std::string_view bytes, const std::string& source, Detail detail);

inline Raster decode_raster(std::string_view bytes, const std::string& source,
                            Detail detail = Detail::drawing) {
    return decode_photo(bytes, source, detail).raster;
}

/// Averaged down by the least whole factor that leaves no side longer than `longest_side`.
Raster reduced(const Raster& raster, int longest_side);

/// Call this before any other use of GraphicsMagick.
void start_picture_library();

} // namespace mark1
