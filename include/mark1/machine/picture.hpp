#pragma once

#include <algorithm>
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
        : width_(width), height_(height), own_(static_cast<std::size_t>(width) * height),
          ink_(own_) {}
    /// Over pixels that must outlive it, such as those of a whole file. A copy has its own.
    Picture(int width, int height, std::uint8_t* pixels)
        : width_(width), height_(height), ink_(pixels, static_cast<std::size_t>(width) * height) {}

    Picture(const Picture& other)
        : width_(other.width_), height_(other.height_), own_(other.ink_.begin(), other.ink_.end()),
          ink_(own_) {}
    Picture(Picture&&) = default;
    Picture& operator=(const Picture& other) { return *this = Picture(other); }
    Picture& operator=(Picture&&) = default;
    ~Picture() = default;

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

    bool operator==(const Picture& other) const {
        return width_ == other.width_ &&
               std::equal(ink_.begin(), ink_.end(), other.ink_.begin(), other.ink_.end());
    }

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> own_;
    std::span<std::uint8_t> ink_;
};

/// Ink where there was none, and none where there was.
inline Picture inverted(Picture picture) {
    for (std::uint8_t& ink : picture.ink()) {
        ink = static_cast<std::uint8_t>(Picture::full_ink - ink);
    }
    return picture;
}

/// Unlike `std::ranges::max`, it becomes vector code.
inline std::uint8_t highest_of(std::span<const std::uint8_t> levels) {
    std::uint8_t highest = 0;
    for (const std::uint8_t level : levels) {
        highest = std::max(highest, level);
    }
    return highest;
}

inline Picture mirrored(Picture picture) {
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::reverse(picture.row(y));
    }
    return picture;
}

} // namespace mark1
