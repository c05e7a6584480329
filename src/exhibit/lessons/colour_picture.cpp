#include "mark1/exhibit/lessons/stage.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// A lemon with a leaf, on a blue cloth.
Rgb painted_lemon(int x, int y) {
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
            static_cast<std::uint8_t>(colour[2])};
}

} // namespace

Rgb ColourPicture::pixel(int x, int y) {
    // A screen asks for each pixel many times.
    static const std::vector<Rgb> pixels = [] {
        std::vector<Rgb> all(std::size_t{side} * side);
        for (int cell = 0; cell < size_of(all); ++cell) {
            all[cell] = painted_lemon(cell % side, cell / side);
        }
        return all;
    }();
    return pixels[y * side + x];
}

} // namespace mark1
