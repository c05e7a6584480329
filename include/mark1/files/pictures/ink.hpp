#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1 {

/// Whether shadows, noise and specks are taken out of pictures. That is one of our aids.
enum class Tidying : std::uint8_t { off, on };

/// Tells ink from ground, whatever their colours.
Picture find_ink(const Raster& raster, Tidying tidying = Tidying::on);

} // namespace mark1
