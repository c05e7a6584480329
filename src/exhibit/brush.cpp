#include "mark1/exhibit/brush.hpp"

#include "mark1/machine/retina.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

int pixel_at(float place, int pixels) {
    return std::clamp(static_cast<int>(std::floor(place)), 0, pixels - 1);
}

/// Follows the outline of the ink between the pixels of a small picture.
float smoothed(const Picture& picture, Point at, float sharpness) {
    const auto ink = [&](float x, float y) {
        return static_cast<float>(
            picture.row(pixel_at(y, picture.height()))[pixel_at(x, picture.width())]);
    };
    const Point corner = at - Point{0.5F, 0.5F};
    const float across = corner.x - std::floor(corner.x);
    const auto along_row = [&](float y) {
        return ink(corner.x, y) * (1 - across) + ink(corner.x + 1, y) * across;
    };
    const float down = corner.y - std::floor(corner.y);
    const float blend = along_row(corner.y) * (1 - down) + along_row(corner.y + 1) * down;
    constexpr float outline = 0.3F * Picture::full_ink;
    return std::clamp((blend - outline) * sharpness + outline, 0.F, float{Picture::full_ink});
}

std::uint8_t strongest_within(const Picture& picture, Point at, float reach) {
    std::uint8_t strongest = 0;
    const int left = pixel_at(at.x - reach, picture.width());
    const int right = pixel_at(at.x + reach, picture.width());
    for (int y = pixel_at(at.y - reach, picture.height());
         y <= pixel_at(at.y + reach, picture.height()); ++y) {
        strongest =
            std::max(strongest, std::ranges::max(picture.row(y).subspan(left, right - left + 1)));
    }
    return strongest;
}

} // namespace

void Brush::stroke(Picture& picture, Point from, Point to) const {
    const Point way = to - from;
    const float length_squared = std::max(way.x * way.x + way.y * way.y, 1e-6F);
    const float reach = radius + 0.5F;
    const int left = pixel_at(std::min(from.x, to.x) - reach, picture.width());
    const int right = pixel_at(std::max(from.x, to.x) + reach, picture.width());
    const int bottom = pixel_at(std::max(from.y, to.y) + reach, picture.height());
    for (int y = pixel_at(std::min(from.y, to.y) - reach, picture.height()); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const Point offset =
                Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - from;
            const float along =
                std::clamp((offset.x * way.x + offset.y * way.y) / length_squared, 0.F, 1.F);
            const Point aside = offset - way * along;
            const float cover =
                std::clamp(reach - std::sqrt(aside.x * aside.x + aside.y * aside.y), 0.F, 1.F);
            std::uint8_t& pixel = picture.row(y)[x];
            pixel =
                ink > 0
                    ? std::max(pixel, static_cast<std::uint8_t>(cover * static_cast<float>(ink)))
                    : std::min(pixel, static_cast<std::uint8_t>((1 - cover) * Picture::full_ink));
        }
    }
}

Picture fitted(const Picture& picture, int side) {
    const int longest = std::max(picture.width(), picture.height());
    const float step = static_cast<float>(longest) / static_cast<float>(side);
    const int left = (side - picture.width() * side / longest) / 2;
    const int top = (side - picture.height() * side / longest) / 2;
    // A grid no finer than the retina was typed cell by cell, and should look it.
    const bool smooth = longest > Retina::side && longest * 4 < side;
    Picture square(side, side);
    for (int y = top; y < side - top; ++y) {
        for (int x = left; x < side - left; ++x) {
            const Point at =
                Point{static_cast<float>(x - left) + 0.5F, static_cast<float>(y - top) + 0.5F} *
                step;
            square.row(y)[x] =
                smooth ? static_cast<std::uint8_t>(smoothed(picture, at, 0.5F / step))
                       : strongest_within(picture, at, std::max(0.F, step - 1) / 2 + step / 4);
        }
    }
    return square;
}

} // namespace mark1
