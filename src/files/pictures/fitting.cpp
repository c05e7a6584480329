#include "mark1/files/pictures/fitting.hpp"

#include "mark1/machine/retina.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mark1 {
namespace {

/// The three pixels that a place between them is blended from: a quadratic B-spline.
struct Blend {
    std::array<int, 3> pixels{};
    std::array<float, 3> weights{};

    Blend(int place, int places, int length) {
        const float at = (static_cast<float>(place) + 0.5F) * static_cast<float>(length) /
                         static_cast<float>(places);
        const int middle = static_cast<int>(at);
        const float past = at - static_cast<float>(middle);
        pixels = {std::max(0, middle - 1), middle, std::min(length - 1, middle + 1)};
        weights = {(1 - past) * (1 - past) / 2, 0.5F + past * (1 - past), past * past / 2};
    }
};

/// Blurs the pixels together, and then cuts a sharp outline where the blur is a quarter ink.
Picture enlarged_smoothly(const Picture& picture, int width, int height) {
    std::vector<std::vector<float>> rows(picture.height(), std::vector<float>(width));
    for (int x = 0; x < width; ++x) {
        const auto [pixels, weights] = Blend(x, width, picture.width());
        for (int y = 0; y < picture.height(); ++y) {
            for (int tap = 0; tap < 3; ++tap) {
                rows[y][x] += weights[tap] * static_cast<float>(picture.row(y)[pixels[tap]]);
            }
        }
    }
    constexpr float outline = 0.27F * Picture::full_ink;
    const float sharpness = 1 + static_cast<float>(width) / static_cast<float>(picture.width());
    Picture large(width, height);
    for (int y = 0; y < height; ++y) {
        const auto [pixels, weights] = Blend(y, height, picture.height());
        const std::array<std::span<const float>, 3> near{rows[pixels[0]], rows[pixels[1]],
                                                         rows[pixels[2]]};
        const auto out = large.row(y);
        for (int x = 0; x < width; ++x) {
            const float blur =
                weights[0] * near[0][x] + weights[1] * near[1][x] + weights[2] * near[2][x];
            const int ink = static_cast<int>((blur - outline) * sharpness + 2 * outline);
            out[x] = static_cast<std::uint8_t>(std::clamp(ink, 0, Picture::full_ink));
        }
    }
    return large;
}

/// Each new pixel takes the strongest of the old ones under it.
Picture resized_boldly(const Picture& picture, int width, int height) {
    const auto under = [](int place, int places, int length) {
        const int first = place * length / places;
        return std::pair{first, std::max(first + 1, (place + 1) * length / places)};
    };
    Picture resized(width, height);
    std::vector<std::uint8_t> band(picture.width());
    for (int y = 0; y < height; ++y) {
        std::ranges::fill(band, 0);
        for (auto [row, end] = under(y, height, picture.height()); row < end; ++row) {
            std::ranges::transform(band, picture.row(row), band.begin(),
                                   [](auto one, auto other) { return std::max(one, other); });
        }
        for (int x = 0; x < width; ++x) {
            const auto [first, end] = under(x, width, picture.width());
            resized.row(y)[x] = *std::max_element(band.begin() + first, band.begin() + end);
        }
    }
    return resized;
}

} // namespace

Picture fitted(const Picture& picture, int side) {
    const int longest = std::max(picture.width(), picture.height());
    const int width = std::max(1, picture.width() * side / longest);
    const int height = std::max(1, picture.height() * side / longest);
    // A grid no finer than the retina was typed cell by cell, and should look it.
    const bool smooth = longest > Retina::side && longest < side;
    const Picture resized =
        smooth ? enlarged_smoothly(picture, width, height) : resized_boldly(picture, width, height);
    Picture square(side, side);
    for (int y = 0; y < height; ++y) {
        std::ranges::copy(resized.row(y),
                          square.row(y + (side - height) / 2).begin() + (side - width) / 2);
    }
    return square;
}

} // namespace mark1
