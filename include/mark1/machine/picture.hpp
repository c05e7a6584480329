#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mark1 {

/// What is on a card: an amount of ink at each pixel, whatever its colour was.
class Picture {
public:
    static constexpr int full_ink = 255;
    static constexpr int longest_side = 10'000;

    Picture(int width, int height)
        : width_(width), height_(height), ink_(static_cast<std::size_t>(width) * height) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] std::span<const std::uint8_t> ink() const { return ink_; }
    [[nodiscard]] std::span<std::uint8_t> ink() { return ink_; }

    [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
        return ink().subspan(static_cast<std::size_t>(y) * width_, width_);
    }
    [[nodiscard]] std::span<std::uint8_t> row(int y) {
        return ink().subspan(static_cast<std::size_t>(y) * width_, width_);
    }

    bool operator==(const Picture&) const = default;

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> ink_;
};

/// Ink where there was none, and none where there was.
inline Picture inverted(Picture picture) {
    for (std::uint8_t& ink : picture.ink()) {
        ink = static_cast<std::uint8_t>(Picture::full_ink - ink);
    }
    return picture;
}

} // namespace mark1
