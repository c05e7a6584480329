#pragma once

#include "mark1/exhibit/camera/webcam.hpp"
#include "mark1/exhibit/kiosk/wall_clock.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1 {

/// What the program runs as: the console with its lessons and laboratory, or the kiosk.
class Mode {
public:
    virtual ~Mode() = default;

    /// The one that is up.
    [[nodiscard]] virtual ui::Screen& screen() = 0;
    [[nodiscard]] virtual const ui::Preferences& preferences() const = 0;

    /// Returns whether the screen needs drawing again.
    virtual bool advance(RealTime time, const WallClock& clock) = 0;
    /// Why the work cannot be saved, for as long as it cannot. Every screen then shows a sign.
    [[nodiscard]] virtual std::optional<Message> saving_trouble() const { return std::nullopt; }
    /// Called before the next `advance`, after something has thrown.
    virtual void recover() {}
    virtual void offer_webcams(const OpenWebcam& /*open*/) {}
    virtual void offer_clipboard(const std::function<std::string()>& /*read*/) {}
    virtual void save_now() {}
    /// Saves what is unsaved. Returns the cause if it cannot.
    virtual std::optional<Message> leave() { return std::nullopt; }
};

} // namespace mark1
