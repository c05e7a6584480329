#pragma once

#include "mark1/files/pictures/paper/marks.hpp"

namespace mark1::paper {

/// Drops what lies along the edge of the paper or the picture: slivers of desk or of a form's box,
/// fingertips, staples and punched holes.
void drop_edge_marks(std::vector<Mark>& marks, const Darkness& darkness);

/// For a picture of one drawing: drops marks that are smaller than a dot of the pen, much fainter,
/// or small and well away. One speck in a corner would pull the camera's frame out to it.
void drop_specks(std::vector<Mark>& marks);

} // namespace mark1::paper
