#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/machine/picture.hpp"

namespace mark1::paper {

/// The brightness of red, green and blue.
using Channels = std::array<Picture, 3>;

/// The grey that what is transparent is laid on: white, or black if the rest is all pale.
int backdrop_for(const Raster& raster);

void make_opaque(std::span<Raster::Pixel> pixels, int backdrop);

Channels channels_of(const Raster& raster, int backdrop);
Picture grey_of(const Channels& channels);

/// How far each pixel's colour is from that of most of the picture.
Picture distance_from_ground(const Channels& channels);

} // namespace mark1::paper
