#pragma once

#include "mark1/files/pictures/paper/surface.hpp"

namespace mark1::paper {

/// Whether the strokes are lighter than their ground, as chalk is.
bool strokes_are_light(const Channels& reduced);

/// The colour that the bare surface would have at each pixel of the overview.
Channels light_on(const Surface& surface, const Overview& overview);

/// Turns a photo into the share of the light that is lacking at each pixel.
struct Lighting {
    Channels light;
    Picture mask;  ///< Where the surface is. Nothing else is dark.
    int block = 1; ///< The photo's pixels to each of theirs, across and down.
    int backdrop = 0;
    bool negative = false;

    /// For one row of blocks.
    void darkness_of(const Raster& photo, int block_row, int dimmest, Picture& darkness) const;
    /// Light below this counts as this much, lest the noise in a deep shadow be taken for ink.
    [[nodiscard]] int dimmest() const;
};

} // namespace mark1::paper
