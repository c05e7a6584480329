#pragma once

#include <string>

namespace mark1 {

/// The local date and time, as the host tells them.
struct WallClock {
    std::string date; ///< As 2027-01-31.
    int minute = 0;   ///< After midnight.

    /// From 0 for Sunday to 6 for Saturday.
    [[nodiscard]] int weekday() const;
};

} // namespace mark1
