#include "mark1/exhibit/kiosk/wall_clock.hpp"

#include <chrono>
#include <sstream>

namespace mark1 {

int WallClock::weekday() const {
    int year = 1970;
    int month = 1;
    int day = 1;
    char dash = 0;
    std::istringstream(date) >> year >> dash >> month >> dash >> day;
    const std::chrono::sys_days today = std::chrono::year{year} / month / day;
    return static_cast<int>(std::chrono::weekday{today}.c_encoding());
}

} // namespace mark1
