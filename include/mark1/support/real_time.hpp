#pragma once

#include <chrono>

namespace mark1 {

using RealTime = std::chrono::nanoseconds;

} // namespace mark1
