#pragma once

#include <functional>

namespace mark1 {

/// Hears how far a long job has come. Several threads may call it at once.
using Progress = std::function<void(int done, int total)>;

inline void unwatched(int /*done*/, int /*total*/) {}

} // namespace mark1
