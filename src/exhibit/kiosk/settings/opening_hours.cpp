#include "mark1/exhibit/kiosk/settings/opening_hours.hpp"

#include "mark1/files/option_values.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <array>
#include <regex>

namespace mark1 {
namespace {

int weekday_named(std::string_view name) {
    constexpr std::array<std::string_view, 7> days{"sunday",   "monday", "tuesday", "wednesday",
                                                   "thursday", "friday", "saturday"};
    const std::string start = folded(trimmed(name));
    for (int day = 0; day < 7 && start.size() >= 3; ++day) {
        if (days[day].starts_with(start)) {
            return day;
        }
    }
    throw UsageError("opening-hours takes a day such as mon, or days such as sat-sun, not “" +
                     abridged(name) + "”");
}

} // namespace

bool is_open(const WallClock& clock, OpeningHours usual, const WeekdayHours& by_weekday) {
    const auto on = [&](int day) { return by_weekday.contains(day) ? by_weekday.at(day) : usual; };
    const OpeningHours today = on(clock.weekday());
    const OpeningHours yesterday = on((clock.weekday() + 6) % 7);
    return (clock.minute >= today.opens &&
            (clock.minute < today.closes || today.closes < today.opens)) ||
           (yesterday.closes < yesterday.opens && clock.minute < yesterday.closes);
}

OpeningHours hours_from(const std::string& text) {
    if (folded(text) == "closed") {
        return {0, 0};
    }
    std::smatch parts;
    if (text.size() < 100 && // std::regex needs stack for each letter.
        std::regex_match(
            text, parts,
            std::regex(R"((\d\d?)(?:[:.]([0-5]\d))? *(?:-|–) *(\d\d?)(?:[:.]([0-5]\d))?)"))) {
        const auto minute = [&](int part) {
            return 60 * std::stoi(parts[part]) +
                   (parts[part + 1].matched ? std::stoi(parts[part + 1]) : 0);
        };
        if (const OpeningHours hours{minute(1), minute(3)};
            hours.opens != hours.closes && std::max(hours.opens, hours.closes) <= 24 * 60) {
            return hours;
        }
    }
    throw UsageError("opening-hours takes two times, such as 09:00-17:30, or “closed”, not “" +
                     abridged(text) + "”");
}

std::vector<int> weekdays_from(const std::string& text) {
    const std::size_t dash = text.find('-');
    std::vector days{weekday_named(text.substr(0, dash))};
    const int last = dash == std::string::npos ? days[0] : weekday_named(text.substr(dash + 1));
    while (days.back() != last) {
        days.push_back((days.back() + 1) % 7);
    }
    return days;
}

} // namespace mark1
