#include "mark1/app/kiosk_mode.hpp"

namespace mark1 {

KioskMode::KioskMode(const Path& state_folder, KioskStart start)
    : kiosk_(std::move(start.settings), DailyCounts(folder_in(state_folder) / "counts.csv"),
             std::move(start.trouble)),
      preferences_{.language = kiosk_.choices().language, .volume = kiosk_.settings().volume} {}

bool KioskMode::advance(RealTime time, const WallClock& clock) {
    const bool minute_passed = clock.minute != kiosk_.clock().minute;
    kiosk_.set_clock(clock);
    return screen_.advance(time) || minute_passed;
}

} // namespace mark1
