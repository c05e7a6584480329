#pragma once

#include "mark1/exhibit/kiosk/wall_clock.hpp"

#include <map>
#include <vector>

namespace mark1 {

/// In minutes after midnight. They may run past midnight. On a closed day, the two are the same.
struct OpeningHours {
    int opens = 0;
    int closes = 24 * 60;
};

/// By `WallClock::weekday`.
using WeekdayHours = std::map<int, OpeningHours>;

/// Hours that run past midnight belong to the day on which they began.
bool is_open(const WallClock& clock, OpeningHours usual, const WeekdayHours& by_weekday);

/// From "09:00-17:30" or "closed". Anything else is a `UsageError`.
OpeningHours hours_from(const std::string& text);
/// From "mon", "Monday" or "fri-sun". Anything else is a `UsageError`.
std::vector<int> weekdays_from(const std::string& text);

} // namespace mark1
