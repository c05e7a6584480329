#pragma once

#include "mark1/exhibit/console/console.hpp"

namespace mark1 {

/// One plain sentence on what is happening now. `machine` is the console's machine in view.
Message narrate(const Console& console, const Machine& machine);

} // namespace mark1
