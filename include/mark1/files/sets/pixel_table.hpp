#pragma once

#include "mark1/files/tables/table.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// A table with a label and a square number of pixels in each row. High values are ink.
CardSet read_pixel_table(const Table& table, const Progress& progress = unwatched);

} // namespace mark1
