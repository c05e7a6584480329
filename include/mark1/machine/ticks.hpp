#pragma once

#include <chrono>
#include <cstdint>

namespace mark1 {

/// Machine time. A motor at the usual speed turns its dial one position in a tick.
/// The real motors' speed is not known; ours makes 12 degrees a second.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 160>>;

} // namespace mark1
