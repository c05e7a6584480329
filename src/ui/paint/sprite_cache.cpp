#include "mark1/ui/paint/sprite_cache.hpp"

#include <bit>

namespace mark1::ui {
namespace {

Colour average_over(Rect pixel, Sprite sprite) {
    constexpr int samples = 3;
    std::array<int, 3> light{};
    int opacity = 0;
    for (int sample = 0; sample < samples * samples; ++sample) {
        const Colour colour = sprite(Grid{pixel, samples, samples}[sample].centre());
        light[0] += colour.red * colour.alpha;
        light[1] += colour.green * colour.alpha;
        light[2] += colour.blue * colour.alpha;
        opacity += colour.alpha;
    }
    const auto mean = [&](int sum) {
        return static_cast<std::uint8_t>(sum / std::max(1, opacity));
    };
    return {mean(light[0]), mean(light[1]), mean(light[2]),
            static_cast<std::uint8_t>(opacity / (samples * samples))};
}

} // namespace

const std::vector<std::uint32_t>& SpriteCache::of(Sprite sprite, int side) {
    const auto make = [&] {
        std::vector<std::uint32_t> pixels(static_cast<std::size_t>(side) * side);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            pixels[pixel] = std::bit_cast<std::uint32_t>(
                average_over(Grid{{-1, -1, 2, 2}, side, side}[pixel], sprite));
        }
        return pixels;
    };
    return sprites_.get({sprite, side}, make, [](const auto& pixels) { return 4 * pixels.size(); });
}

} // namespace mark1::ui
