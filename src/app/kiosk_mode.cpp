#include "mark1/app/kiosk_mode.hpp"

#include "mark1/exhibit/failure.hpp"

#include <fstream>

namespace mark1 {

KioskMode::KioskMode(TaskRunner& runner, const Path& state_folder, KioskStart start)
    : kiosk_(std::move(start.settings), DailyCounts(folder_in(state_folder) / "counts.csv"),
             std::move(start.trouble), runner),
      volume_file_(folder_in(state_folder) / "volume") {
    // What the staff chose holds until the settings give another volume.
    int in_settings = 0;
    int chosen = 0;
    if (std::ifstream(volume_file_) >> in_settings >> chosen &&
        in_settings == kiosk_.settings().volume) {
        kiosk_.set_volume(chosen);
    }
    kept_volume_ = kiosk_.volume();
}

const ui::Preferences& KioskMode::preferences() const {
    preferences_.language = kiosk_.choices().language;
    preferences_.volume = kiosk_.volume();
    return preferences_;
}

bool KioskMode::advance(RealTime time, const WallClock& clock) {
    if (std::exchange(kept_volume_, kiosk_.volume()) != kiosk_.volume()) {
        // With a full disk, it holds for this run.
        failure_of([&] {
            std::filesystem::create_directories(volume_file_.parent_path());
            write_file(volume_file_, std::to_string(kiosk_.settings().volume) + ' ' +
                                         std::to_string(kept_volume_) + '\n');
        });
    }
    const bool minute_passed = clock.minute != kiosk_.clock().minute;
    kiosk_.set_clock(clock);
    return screen_.advance(time) || minute_passed;
}

} // namespace mark1
