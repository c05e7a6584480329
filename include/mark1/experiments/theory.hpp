#pragma once

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/machine/wiring_generator.hpp"

namespace mark1 {

/// Rosenblatt's Pa (1958): the chance that a unit fires when this share of the retina is lit.
double firing_chance(const WiringPlan& unit, double lit);

/// His Pc: the chance that a unit which fires for one stimulus fires for a second, which has lost
/// a share of the first one's lit points and gained a share of its dark ones.
double repeat_chance(const WiringPlan& unit, double lit, double lost, double gained);

/// Cover (1965): the share of all labellings of points in general position that so many weights
/// can separate.
double separable_share(int points, int weights);

} // namespace mark1
