#include "mark1/files/ink.hpp"

#include <algorithm>
#include <cstdlib>

namespace mark1 {
namespace {

constexpr int opacity = 3;

/// The median of each channel. The rim counts more, since a bold shape may fill most of the middle.
Raster::Pixel ground_of(const Raster& raster) {
    constexpr int rim_weight = 4;
    std::array<std::array<std::int64_t, 256>, 4> counts{};
    std::int64_t total = 0;
    const auto on_rim = [](int place, int length) {
        return std::min(place, length - 1 - place) * 10 < length;
    };
    auto pixel = raster.pixels.begin();
    for (int y = 0; y < raster.height; ++y) {
        for (int x = 0; x < raster.width; ++x, ++pixel) {
            const int weight = on_rim(x, raster.width) || on_rim(y, raster.height) ? rim_weight : 1;
            total += weight;
            for (std::size_t channel = 0; channel < counts.size(); ++channel) {
                counts[channel][(*pixel)[channel]] += weight;
            }
        }
    }
    Raster::Pixel ground{};
    for (std::size_t channel = 0; channel < counts.size(); ++channel) {
        for (std::int64_t below = counts[channel][0]; 2 * below <= total;) {
            below += counts[channel][++ground[channel]];
        }
    }
    return ground;
}

} // namespace

Picture find_ink(const Raster& raster) {
    const Raster::Pixel ground = ground_of(raster);
    Picture picture(raster.width, raster.height);
    std::ranges::transform(raster.pixels, picture.ink().begin(), [&](const Raster::Pixel& pixel) {
        if (ground[opacity] < Picture::full_ink / 2) {
            return pixel[opacity];
        }
        const int distance =
            std::max({std::abs(pixel[0] - ground[0]), std::abs(pixel[1] - ground[1]),
                      std::abs(pixel[2] - ground[2])});
        return static_cast<std::uint8_t>(distance * pixel[opacity] / Picture::full_ink);
    });
    return picture;
}

} // namespace mark1
