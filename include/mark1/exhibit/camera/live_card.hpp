#pragma once

#include "mark1/exhibit/camera/camera_feed.hpp"
#include "mark1/exhibit/console/console.hpp"

namespace mark1 {

/// Keeps the console's card in step with the camera. Laying any other card switches it off.
class LiveCard {
public:
    /// A card that has just been taught stays for so long, so that its dials can be seen to turn.
    static constexpr std::chrono::milliseconds held_after_teaching{1500};
    /// With no stroke to clear it, a notice makes way for the answers after this.
    static constexpr std::chrono::seconds notice_time{5};

    explicit LiveCard(Console& console) : console_(console), feed_(console.queue().runner()) {}

    void toggle();
    void switch_off();
    /// Returns whether anything has changed.
    bool advance(RealTime time);

    [[nodiscard]] CameraFeed& feed() { return feed_; }

private:
    Console& console_;
    CameraFeed feed_;
    RealTime held_{0};
    RealTime notice_shown_{0};
};

} // namespace mark1
