#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1 {

/// Whether the desk, shadows, printed lines and specks are taken out of pictures. That is one of
/// our aids.
enum class Tidying : std::uint8_t { off, on };

struct InkFound {
    Picture ink;
    /// How many it seems to be: 0 if there is no ink, and 1 for a face with eyes.
    int drawings = 0;
    bool on_paper = true; ///< Or else it is a scene, and the ink is all that stands out in it.
};

/// Tells ink from ground, whatever their colours. If the paper lies askew, it is laid flat, and the
/// ink has another size than the raster.
InkFound examine_picture(const Raster& raster, Tidying tidying = Tidying::on);

} // namespace mark1
