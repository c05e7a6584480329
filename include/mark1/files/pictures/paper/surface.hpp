#pragma once

#include "mark1/files/pictures/paper/colours.hpp"
#include "mark1/files/pictures/paper/geometry.hpp"

namespace mark1::paper {

/// A photo, reduced to 200 pixels or so, with what shows where its paper is.
struct Overview {
    explicit Overview(Channels reduced);

    Channels colours;
    Channels bare;     ///< With the strokes wiped out.
    Picture strokes;   ///< The share of the light that they took, away from any edge.
    Picture sharpness; ///< Of the edges in `bare`, as a share of the light. Soft shadows have none.
};

/// What the drawing is on: a sheet of paper, a card or a board.
struct Surface {
    Picture mask;            ///< Less the fingers that hold it.
    std::vector<Side> edges; ///< The straight ones that show.
    std::optional<Corners> corners;
    bool inked = false;
    bool stands_out = false; ///< Nearly all of it is bright, and brighter than what is round it.
};

/// The smooth, bright stretch near the middle that has ink on it. A landscape has none.
std::optional<Surface> find_surface(const Overview& overview);

} // namespace mark1::paper
