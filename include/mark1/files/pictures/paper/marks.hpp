#pragma once

#include "mark1/files/pictures/paper/darkness.hpp"
#include "mark1/support/steps.hpp"

namespace mark1::paper {

/// Ink that hangs together.
struct Mark {
    PhotoBox box;
    Picture ink;      ///< As large as the box, and as strong whatever the pen was.
    int strength = 0; ///< How dark it was in the photo.
    std::int64_t amount = 0;
    int area = 0;
    int outline = 0;

    [[nodiscard]] int pen_width() const { return 2 * area / std::max(1, outline); }
    /// Its outline is hardly more than its two sides.
    [[nodiscard]] bool is_dash() const { return outline < 3 * longest_of(box); }
};

/// All that stands out from the noise, and is not much fainter than the pen.
Steps<std::vector<Mark>> find_marks(Darkness& darkness);

} // namespace mark1::paper
