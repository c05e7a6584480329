#pragma once

#include <cstdint>
#include <span>

namespace mark1::paper {

/// Pixels by their place along lines and across them, so that upright and level lines share code.
template <typename Pixel>
struct Turned {
    std::span<Pixel> pixels;
    int length;
    int breadth;
    int step_along;
    int step_across;

    Turned(std::span<Pixel> all, int width, int height, bool upright)
        : pixels(all), length(upright ? height : width), breadth(upright ? width : height),
          step_along(upright ? width : 1), step_across(upright ? 1 : width) {}

    [[nodiscard]] bool has(int along, int across) const {
        return along >= 0 && along < length && across >= 0 && across < breadth;
    }
    [[nodiscard]] Pixel& inside(int along, int across) const {
        return pixels[along * step_along + across * step_across];
    }
    [[nodiscard]] int operator()(int along, int across) const {
        return has(along, across) ? inside(along, across) : 0;
    }
    void set(int along, int across, int level) const {
        if (has(along, across)) {
            inside(along, across) = static_cast<Pixel>(level);
        }
    }
};
using Levels = Turned<const std::uint8_t>;

auto turned(auto& picture, bool upright) {
    return Turned(picture.ink(), picture.width(), picture.height(), upright);
}

} // namespace mark1::paper
