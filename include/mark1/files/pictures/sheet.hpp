#pragma once

#include "mark1/files/pictures/ink.hpp"
#include "mark1/support/steps.hpp"

namespace mark1 {

/// One of the drawings on a sheet.
struct Drawing {
    Picture ink;       ///< A square card, with the drawing in its middle.
    PhotoBox box;      ///< Round the drawing, in the raster that it was cut from.
    int row = 0;       ///< From 0, at the top of the paper.
    PhotoBox on_paper; ///< Where `ink` lies on the paper, once that is laid flat.
};

constexpr int most_drawings = 2000;

/// The drawings in a photo of a page, in reading order. More than `most_drawings` is an
/// `InputError`.
Steps<std::vector<Drawing>> cut_sheet(Raster photo);

/// Two drawings of one sheet as one, as they lie on the paper.
Drawing joined(const Drawing& one, const Drawing& other);

} // namespace mark1
