#pragma once

#include "mark1/machine/distortion.hpp"
#include "mark1/machine/machine.hpp"

#include <array>
#include <vector>

namespace mark1 {

/// How much each photocell spoke for the present answer (positive) or for the runner-up.
/// A firing unit's dial is shared among the cells that let it fire: its lit excitatory ones and
/// its dark inhibitory ones. So the shares add up to the answer's lead, unless it is spelt in
/// binary.
std::array<float, Retina::cells> cell_votes(const Machine& machine);

/// The machine's response to one retina under each distortion.
std::vector<Response> responses_under(const Machine& machine, const Retina& retina,
                                      std::span<const Distortion> distortions);

} // namespace mark1
