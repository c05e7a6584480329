#pragma once

#include "mark1/files/pictures/paper/marks.hpp"

namespace mark1::paper {

/// Takes out a form's boxes: frames with ruler-straight sides that were drawn in. Returns their
/// sides. If there are any, `marks` is out of date.
Steps<std::vector<Side>> erase_boxes(Darkness& darkness, const std::vector<Mark>& marks);

} // namespace mark1::paper
