#pragma once

#include "mark1/files/pictures/paper/lines.hpp"

namespace mark1::paper {

/// Takes the line's own darkness away, and leaves the strokes that cross it.
void erase_line(Picture& levels, const Line& line);
/// Blanks the line and all that is close to it.
void blank_line(Picture& levels, const Line& line);
/// Whether anything as dark as `level` comes up to what `blank_line` blanks.
bool touches_line(const Picture& levels, const Line& line, int level);

} // namespace mark1::paper
