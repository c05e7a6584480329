#include "mark1/ui/textures.hpp"

#include <set>
#include <vector>

namespace mark1::ui {
namespace {

void upload(sf::Texture& texture, int width, int height, const std::vector<Colour>& pixels) {
    texture.create(width, height);
    texture.update(&pixels.front().red);
}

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

const sf::Texture& Textures::of(Sprite sprite, int side) {
    const auto [entry, is_new] = sprites_.try_emplace({sprite, side});
    if (is_new) {
        const Grid grid{{-1, -1, 2, 2}, side, side};
        std::vector<Colour> pixels(static_cast<std::size_t>(side) * side);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            pixels[pixel] = average_over(grid[pixel], sprite);
        }
        upload(entry->second, side, side, pixels);
    }
    return entry->second;
}

const sf::Texture& Textures::of(const std::shared_ptr<const Picture>& picture) {
    const auto [entry, is_new] = pictures_.try_emplace(picture);
    if (is_new) {
        std::vector<Colour> pixels(picture->ink().size());
        std::ranges::transform(picture->ink(), pixels.begin(), [](std::uint8_t ink) {
            return Colour{255, 255, 255, ink};
        });
        upload(entry->second, picture->width(), picture->height(), pixels);
        entry->second.setSmooth(true);
    }
    return entry->second;
}

void Textures::keep_only(std::span<const Shape> shapes) {
    std::set<const Picture*> used;
    for (const Shape& shape : shapes) {
        if (const auto* picture = std::get_if<PictureShape>(&shape.form)) {
            used.insert(picture->picture.get());
        }
    }
    std::erase_if(pictures_, [&](const auto& entry) { return !used.contains(entry.first.get()); });
}

} // namespace mark1::ui
