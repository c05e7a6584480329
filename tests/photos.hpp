#pragma once

#include "fixtures.hpp"

#include "mark1/files/pictures/raster.hpp"

namespace mark1::fixtures {

/// The drawing as a phone might see it: in a random pen on grey paper, with a hard or soft shadow
/// across it, noise and specks.
Raster photo_of(const Picture& drawing, int seed, int specks = 6);

using Tint = std::array<float, 3>;

enum class Ruling : std::uint8_t { none, ruled, squared };

/// A page before a camera.
struct Scene {
    int width = 640;
    int height = 480;
    /// Of the page, from the top left and clockwise, as shares of the photo.
    std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    Tint paper{215, 212, 205};
    Tint pen{40, 40, 50};
    Tint desk{120, 80, 40}; ///< With a grain, and a dark seam.
    Ruling ruling = Ruling::none;
    int rules = 12;     ///< Down the page.
    bool thumb = false; ///< On the page's left edge.
    float light = 1;    ///< At the left. It falls by a quarter to the right.
    int noise = 4;
    int seed = 1;

    [[nodiscard]] Raster of(const Picture& page) const;
    /// The same page, a little to one side, with new noise.
    [[nodiscard]] Scene shaken(int frame) const;
};

/// A page that lies askew on its desk, seen at a slant.
constexpr std::array<Point, 4> askew{{{0.27F, 0.12F}, {0.8F, 0.2F}, {0.85F, 0.92F}, {0.12F, 0.8F}}};

/// Cards of one size, laid out in rows.
Picture page_of(const std::vector<Picture>& cards, int columns);
/// Several strokes on one card.
Picture drawn_in_strokes(const std::vector<Stroke>& strokes, int side, float pen_radius);

} // namespace mark1::fixtures
