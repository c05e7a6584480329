#pragma once

#include "mark1/files/pictures/paper/flattening.hpp"

namespace mark1::paper {

/// What was drawn on the paper, where it is in the photo.
struct Page {
    std::vector<Mark> marks;
    Flattening flattening;
    bool on_desk = false; ///< It is a sheet with marks on it, and something darker round it.
};

/// Finds the paper, evens out its light, and takes out what was printed on it. A photo of
/// something else, or one that is too small to tell, has no page.
Steps<std::optional<Page>> read_page(const Raster& photo);

/// The same for a picture whose ink is plain to see, as in one made on a computer.
Page read_exact_page(Picture ink);

/// A small picture of that kind, with no change but that the edges of a form's box are gone.
Picture without_box_edges(Picture ink);

} // namespace mark1::paper
