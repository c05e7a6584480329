#include "mark1/ui/paint/pixel_cache.hpp"

#include <SFML/Graphics/Glyph.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <bit>
#include <optional>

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

Picture cut_out(const sf::Image& sheet, sf::IntRect place) {
    Picture glyph(place.width, place.height);
    for (int y = 0; y < place.height; ++y) {
        for (int x = 0; x < place.width; ++x) {
            glyph.row(y)[x] = sheet.getPixel(place.left + x, place.top + y).a;
        }
    }
    return glyph;
}

} // namespace

const std::vector<std::uint32_t>& PixelCache::of(Sprite sprite, int side) {
    std::vector<std::uint32_t>& pixels = sprites_[{sprite, side}];
    for (int pixel = static_cast<int>(pixels.size()); pixel < side * side; ++pixel) {
        pixels.push_back(std::bit_cast<std::uint32_t>(
            average_over(Grid{{-1, -1, 2, 2}, side, side}[pixel], sprite)));
    }
    return pixels;
}

std::vector<PixelCache::Letter> PixelCache::of(const TextShape& text) {
    std::vector<std::pair<sf::Glyph, float>> set;
    typesetter_.set(text.letters, text.font, text.size,
                    [&](const sf::Glyph& glyph, float pen) { set.emplace_back(glyph, pen); });
    std::optional<sf::Image> sheet;
    std::vector<Letter> letters;
    for (const auto& [glyph, pen] : set) {
        const std::tuple key{text.font, text.size, text.letters[letters.size()]};
        auto known = glyphs_.find(key);
        if (known == glyphs_.end()) {
            if (!sheet) {
                sheet = typesetter_.glyphs(text.font, text.size).copyToImage();
            }
            known = glyphs_.emplace(key, cut_out(*sheet, glyph.textureRect)).first;
        }
        letters.push_back({{pen + glyph.bounds.left, glyph.bounds.top}, &known->second});
    }
    return letters;
}

void PixelCache::forget() {
    sprites_.clear();
    glyphs_.clear();
}

} // namespace mark1::ui
