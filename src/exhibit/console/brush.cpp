#include "mark1/exhibit/console/brush.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

int pixel_at(float place, int pixels) {
    return std::clamp(static_cast<int>(std::floor(place)), 0, pixels - 1);
}

} // namespace

void Brush::stroke(Picture& picture, Point from, Point to) const {
    const int tip_ink = ink; // A copy, which writing a pixel cannot change.
    const Point way = to - from;
    const float length_squared = std::max(way.x * way.x + way.y * way.y, 1e-6F);
    const float reach = radius + 0.5F;
    const int bottom = pixel_at(std::max(from.y, to.y) + reach, picture.height());
    for (int y = pixel_at(std::min(from.y, to.y) - reach, picture.height()); y <= bottom; ++y) {
        // Only the stretch of a slanting stroke that comes near this row.
        const auto across = [&](float side) {
            const float down = static_cast<float>(y) + 0.5F + side * reach - from.y;
            return from.x +
                   way.x * (way.y == 0 ? (side + 1) / 2 : std::clamp(down / way.y, 0.F, 1.F));
        };
        const auto [leftmost, rightmost] = std::minmax({across(-1), across(1)});
        const int right = pixel_at(rightmost + reach, picture.width());
        const auto row = picture.row(y);
        for (int x = pixel_at(leftmost - reach, picture.width()); x <= right; ++x) {
            const Point offset =
                Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - from;
            const float along =
                std::clamp((offset.x * way.x + offset.y * way.y) / length_squared, 0.F, 1.F);
            const Point aside = offset - way * along;
            const float cover =
                std::clamp(reach - std::sqrt(aside.x * aside.x + aside.y * aside.y), 0.F, 1.F);
            std::uint8_t& pixel = row[x];
            pixel =
                tip_ink > 0
                    ? std::max(pixel,
                               static_cast<std::uint8_t>(cover * static_cast<float>(tip_ink)))
                    : std::min(pixel, static_cast<std::uint8_t>((1 - cover) * Picture::full_ink));
        }
    }
}

} // namespace mark1
