#pragma once

#include "mark1/files/pictures/paper/page.hpp"

namespace mark1::paper {

/// The marks of one drawing.
struct Group {
    std::vector<const Mark*> marks;
    PhotoBox box; ///< On the paper, laid flat.
    int longest_mark = 0;
    int row = 0;
};

/// Keeps the strokes of each drawing together, and leaves out specks.
Steps<std::vector<Group>> group_marks(const Page& page);

/// Numbers the rows, which may slope, and sorts the groups as one would read them.
void put_in_reading_order(std::vector<Group>& groups);

} // namespace mark1::paper
