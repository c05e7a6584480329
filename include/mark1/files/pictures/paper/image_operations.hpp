#pragma once

// Leptonica's operations, on our own pictures. A mask has either no ink or full ink.

#include "mark1/files/pictures/paper/geometry.hpp"

namespace mark1::paper {

/// Each pixel gets the most, the least or the median of the square of odd `side` round it.
Picture dilated(const Picture& picture, int side);
Picture eroded(const Picture& picture, int side);
Picture median_filtered(const Picture& picture, int side);
/// The mean of each 3x3 pixels.
Picture blurred(const Picture& picture);
/// One of the two middle values of each 2x2 pixels.
Picture halved(const Picture& picture);

/// With the pixels of its rim repeated outwards.
Picture continued(const Picture& picture, int rim);

/// What a dark band along the rim is taken for: the edge of something large, or all there is.
enum class BeyondRim : std::uint8_t { continued, nothing };
/// Brightens whatever dark thing a square of odd `side` does not fit in.
Picture closed(const Picture& picture, int side, BeyondRim beyond);
/// Brightens each dark hollow to the level at which it would spill out of the picture or the mask.
Picture with_hollows_filled(const Picture& picture, const Picture& mask);

/// Puts `how(one, other)` in place of each `one`. With one end to watch, it becomes vector code.
void combine(std::span<std::uint8_t> ones, std::span<const std::uint8_t> others, auto how) {
    std::transform(ones.begin(), ones.end(), others.begin(), ones.begin(), how);
}

int count_of(const Picture& mask);
/// The picture, blank outside the mask.
Picture both(Picture picture, const Picture& mask);
/// The parts of `mask` that touch `seeds`.
Picture reached_from(const Picture& seeds, const Picture& mask);

/// Pixels that hang together.
struct Patch {
    PhotoBox box;
    Picture mask; ///< As large as the box.
};

/// The patches of pixels of at least `level`, less those whose box is shorter than `least_side`.
std::vector<Patch> patches_of(const Picture& picture, int level, int least_side = 1);
/// The same, judged in blocks of 2 or 4 pixels a side. A mask has a pixel for each block, and the
/// last block of a box may reach out of the picture.
std::vector<Patch> coarse_patches_of(const Picture& picture, int level, int block);
/// The patches that a mask closes in.
std::vector<Patch> holes_of(const Picture& mask, int least_side);

/// A part of the picture, which is blank beyond its rim.
Picture cropped(const Picture& picture, const PhotoBox& box);
/// Lays `part` on the picture, keeping the stronger ink.
void lay_on(Picture& picture, const Picture& part, int left, int top);

/// A projective map, which takes four corners to four others.
class Projection {
public:
    Projection(const Corners& from, const Corners& to);
    [[nodiscard]] Spot operator()(Spot spot) const;

private:
    std::array<float, 8> coefficients_{};
};

/// What lies within `corners`, from the top left and clockwise, stretched to a rectangle.
Picture straightened(const Picture& picture, const Corners& corners, int width, int height);

} // namespace mark1::paper
