#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/files/tables/csv.hpp"

namespace mark1 {

/// What can be taken away from the console as a file. The last is made elsewhere, and is not
/// for `write_output`.
enum class Output : std::uint8_t { machine, cards, panel, film, dials, curve, ready_file };

/// Takes a 16:9 picture of a console, this many pixels wide. One thread at a time may call it.
using TakeSnapshot = std::function<Raster(Console&, int width)>;

/// The steps use a copy of the console as it is now.
Steps<> write_output(Output output, const Path& path, const Console& console,
                     TakeSnapshot take_snapshot, CsvStyle style = {});

} // namespace mark1
