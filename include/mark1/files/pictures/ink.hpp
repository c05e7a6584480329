#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1 {

/// Whether shadows, noise and specks are taken out of pictures. That is one of our aids.
enum class Tidying : std::uint8_t { off, on };

/// Tells ink from ground, whatever their colours.
Picture find_ink(const Raster& raster, Tidying tidying = Tidying::on);

struct InkFound {
    Picture ink; ///< As `find_ink` gives it.
    int drawings =
        0; ///< How many it seems to be: 0 if there is no ink, and 1 for a face with eyes.
};

/// `find_ink`, with what a person should be told about the picture.
InkFound examine_picture(const Raster& raster, Tidying tidying = Tidying::on);

} // namespace mark1
