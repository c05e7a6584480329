#pragma once

#include "mark1/files/pictures/paper/darkness.hpp"
#include "mark1/support/steps.hpp"

namespace mark1::paper {

/// Takes out the lines of ruled and squared paper, and leaves those that were drawn. Returns the
/// printed ones, which show how the paper lies.
Steps<std::vector<Side>> erase_rules(Darkness& darkness);

} // namespace mark1::paper
