#pragma once

#include "mark1/ui/screens/kiosk/layouts.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1::ui {

/// The exhibit: large keys, few words, and no use for a keyboard.
class KioskScreen final : public Screen {
public:
    explicit KioskScreen(Kiosk& kiosk) : kiosk_(kiosk) {}

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] SoundState sound() const override;
    [[nodiscard]] Point least_size() const override {
        return portrait() ? Point{810, 1400} : Point{1300, 810};
    }
    [[nodiscard]] bool takes_keys() const override { return false; }
    [[nodiscard]] bool finished() const override { return kiosk_.told_to_leave(); }

private:
    void command(Key /*key*/) override {}
    void shortcut(char32_t /*letter*/) override {}

    [[nodiscard]] bool portrait() const { return window().height > window().width; }

    Kiosk& kiosk_;
    KioskView view_;
    RealTime since_redraw_{0};
    RealTime undrawn_{0};
};

} // namespace mark1::ui
