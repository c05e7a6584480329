#pragma once

#include "mark1/app/mode.hpp"
#include "mark1/exhibit/kiosk/settings/settings_reader.hpp"
#include "mark1/ui/screens/kiosk/screen.hpp"

namespace mark1 {

/// The unattended exhibit. Its settings stand in for preferences, and nothing of a visitor is kept.
class KioskMode final : public Mode {
public:
    KioskMode(TaskRunner& runner, const Path& state_folder, KioskStart start);

    /// Where it keeps its counts, its volume and its last good settings.
    static Path folder_in(const Path& state_folder) { return state_folder / "kiosk"; }

    [[nodiscard]] ui::Screen& screen() override { return screen_; }
    [[nodiscard]] const ui::Preferences& preferences() const override;
    bool advance(RealTime time, const WallClock& clock) override;
    /// Nobody is there to mend it, so it starts afresh.
    void recover() override { kiosk_.reset(); }
    void offer_webcams(const OpenWebcam& open) override { kiosk_.camera().open_webcam = open; }

    [[nodiscard]] Kiosk& kiosk() { return kiosk_; }

private:
    Kiosk kiosk_;
    Path volume_file_;
    int kept_volume_;
    mutable ui::Preferences preferences_;
    ui::KioskScreen screen_{kiosk_};
};

} // namespace mark1
