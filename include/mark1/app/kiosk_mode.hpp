#pragma once

#include "mark1/app/mode.hpp"
#include "mark1/exhibit/kiosk/settings_reader.hpp"
#include "mark1/ui/screens/kiosk/screen.hpp"

namespace mark1 {

/// The unattended exhibit. Its settings stand in for preferences, and nothing of a visitor is kept.
class KioskMode final : public Mode {
public:
    KioskMode(const Path& state_folder, KioskStart start);

    /// Where it keeps its counts and its last good settings.
    static Path folder_in(const Path& state_folder) { return state_folder / "kiosk"; }

    [[nodiscard]] ui::Screen& screen() override { return screen_; }
    [[nodiscard]] const ui::Preferences& preferences() const override { return preferences_; }
    bool advance(RealTime time, const WallClock& clock) override;
    /// Nobody is there to mend it, so it starts afresh.
    void recover() override { kiosk_.reset(); }

    [[nodiscard]] Kiosk& kiosk() { return kiosk_; }

private:
    Kiosk kiosk_;
    ui::Preferences preferences_;
    ui::KioskScreen screen_{kiosk_, preferences_};
};

} // namespace mark1
