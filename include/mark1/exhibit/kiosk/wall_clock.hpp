#pragma once

#include <string>

namespace mark1 {

/// The local date and time, as the host tells them.
struct WallClock {
    std::string date; ///< As 2027-01-31.
    int minute = 0;   ///< After midnight.
};

} // namespace mark1
