#pragma once

#include "mark1/files/pictures/paper/geometry.hpp"

namespace mark1::paper {

/// How much darker than the bare paper each pixel of a photo is.
struct Darkness {
    Picture levels;
    Picture paper; ///< A mask of where the paper is, with a pixel for each block.
    int block = 1;
    bool exact = false; ///< The picture was made on a computer, so it has no noise.
    int ruling = 0;     ///< How dark the printed lines were, if any have been erased.

    [[nodiscard]] bool in_picture(int x, int y) const {
        return x >= 0 && y >= 0 && x < levels.width() && y < levels.height();
    }
    [[nodiscard]] bool on_paper(int x, int y) const {
        return in_picture(x, y) && paper.row(y / block)[x / block] > 0;
    }
    /// The level that noise reaches in a square of bare paper with this side.
    [[nodiscard]] int noise(int side) const;
    /// The level of the ink. The darkest few pixels may be dirt, so it is a short line's worth.
    [[nodiscard]] int pen() const;
};

} // namespace mark1::paper
