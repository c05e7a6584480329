#pragma once

#include "mark1/exhibit/kiosk/kiosk.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/screens/screen.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The exhibit: large keys, few words, and no use for a keyboard.
class KioskScreen final : public Screen {
public:
    KioskScreen(Kiosk& kiosk, Preferences& preferences)
        : kiosk_(kiosk), preferences_(preferences) {}

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] SoundState sound() const override;
    [[nodiscard]] Point least_room() const override {
        return portrait() ? Point{810, 1400} : Point{1300, 810};
    }
    [[nodiscard]] bool takes_keys() const override { return false; }
    [[nodiscard]] bool finished() const override { return kiosk_.told_to_leave(); }

private:
    void command(Key /*key*/) override {}
    void shortcut(char32_t /*letter*/) override {}

    [[nodiscard]] bool portrait() const { return window().height > window().width; }
    [[nodiscard]] TextStyle sized(TextStyle style, float size) const;
    [[nodiscard]] Action touching(Action then);
    void draw_heading(Surface surface, Rect bar);
    void draw_machine(Canvas& canvas, Rect area, Prompt::Part marked);
    void draw_prompt(Surface surface, Rect area, const Prompt& prompt);
    void draw_story(Surface surface, Rect area, const Prompt& prompt);
    void draw_pictured(Canvas& canvas, Rect area, const std::vector<KioskKey>& things);
    void draw_pad(Surface surface, Rect area);
    void draw_keys(Surface surface, Rect area, const std::vector<KioskKey>& keys, float text_size);
    void draw_face(Canvas& canvas, Rect face, const KioskKey& key, TextStyle style);
    void draw_staff_tools(Surface surface, Rect area);

    Kiosk& kiosk_;
    Preferences& preferences_;
    PictureCache pictures_;
    RealTime since_redraw_{0};
    RealTime undrawn_{0};
    std::optional<Point> test_touch_;
};

} // namespace mark1::ui
