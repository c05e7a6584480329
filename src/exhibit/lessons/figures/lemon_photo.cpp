#include "mark1/exhibit/lessons/figures/lemon_photo.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Raster::Pixel painted_lemon(int x, int y) {
    const auto within = [&](double centre_x, double centre_y, double long_way, double short_way,
                            double tilt) {
        const double across = (x - centre_x + tilt * (y - centre_y)) / long_way;
        const double down = (y - centre_y - tilt * (x - centre_x)) / short_way;
        return 1 - across * across - down * down;
    };
    std::array<double, 3> colour{40 + y * 0.2, 95 + y * 0.3, 150 + y * 0.25};
    const auto paint = [&](double cover, std::array<double, 3> ink) {
        for (std::size_t channel = 0; channel < colour.size(); ++channel) {
            colour[channel] += (ink[channel] - colour[channel]) * std::clamp(cover, 0.0, 1.0);
        }
    };
    paint(within(118, 182, 84, 18, 0), {25, 55, 95});
    const double light = std::clamp(within(96, 106, 100, 84, 0), 0.0, 1.0);
    const double peel = std::max(within(110, 128, 78, 57, -0.25), within(110, 128, 95, 21, -0.25));
    paint(peel * 22,
          {205 + 50 * light, 160 + 72 * light + (x * 7 + y * 13) % 9, 10 + 70 * light * light});
    paint(within(160, 60, 42, 16, -0.6) * 9, {45, 110.0 + (x - 120), 55});
    return {static_cast<std::uint8_t>(colour[0]), static_cast<std::uint8_t>(colour[1]),
            static_cast<std::uint8_t>(colour[2]), 255};
}

Raster square_raster(int side, const auto& pixel_at) {
    Raster raster{side, side, {}};
    for (int place = 0; place < side * side; ++place) {
        raster.pixels.push_back(pixel_at(place % side, place / side));
    }
    return raster;
}

} // namespace

const Raster& lemon_photo() {
    static const Raster photo = square_raster(lemon_photo_side, painted_lemon);
    return photo;
}

Raster coarse_lemon_photo(int side, bool in_colour) {
    constexpr int shown_side = 2 * lemon_photo_side;
    const auto source = [side](int place) {
        return (2 * (place * side / shown_side) + 1) * lemon_photo_side / (2 * side);
    };
    return square_raster(shown_side, [&](int x, int y) {
        const Raster::Pixel pixel = lemon_photo().row(source(y))[source(x)];
        const std::uint8_t shade = pixel[0] + pixel[1] > 300 ? 240 : 20;
        return in_colour ? pixel : Raster::Pixel{shade, shade, shade, 255};
    });
}

} // namespace mark1
