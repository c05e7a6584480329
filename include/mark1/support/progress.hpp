#pragma once

#include <cstdint>
#include <functional>

namespace mark1 {

/// Hears how far a long job has come, and may throw to stop it. Several threads may call it at
/// once.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

inline void unwatched(std::int64_t /*done*/, std::int64_t /*total*/) {}

} // namespace mark1
