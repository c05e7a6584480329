#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/files/pictures/raster.hpp"

namespace mark1 {

/// What can be taken away from the console as a file.
enum class Output : std::uint8_t { machine, cards, panel, film, dials, curve };

/// Takes a 16:9 picture of the console, this many pixels wide.
using Photographer = std::function<Raster(Console&, int width)>;
/// Gives a photographer for the thread that asks.
using Studio = std::function<Photographer()>;

/// The file's bytes.
std::string render_output(Output output, const Console& console, const Studio& studio,
                          const Progress& progress = unwatched);

} // namespace mark1
