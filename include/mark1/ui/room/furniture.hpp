#pragma once

#include "mark1/exhibit/room/room_state.hpp"
#include "mark1/ui/room/wire_pictures.hpp"

// The things that stand in the room. Lengths are in the room's own units: a rack is 380 high.

namespace mark1::ui {

/// Returns where the card is.
Rect draw_easel(Canvas& canvas, Rect area, const std::shared_ptr<const Picture>& card);
/// It looks at the card, and its cable goes to `socket`.
void draw_bellows_camera(Canvas& canvas, Rect area, Rect card, Point socket);
/// It comes in from the lower right, pointing with its forefinger.
void draw_hand(Canvas& canvas, Point tip, float size);

/// Returns the room on its front panel.
Rect draw_cabinet(Canvas& canvas, Rect area);
void draw_monitor_rack(Canvas& canvas, Rect area, const Retina& retina);
void draw_plugboard_rack(Canvas& canvas, Rect area, const RoomState& state, WirePictures& wires);
void draw_meter_rack(Canvas& canvas, Rect area, const RoomState& state);

/// The two racks of dials, side by side. A larger machine has an even sample of its dials there.
struct DialRacks {
    Rect area;
    int units;

    void draw(Canvas& canvas, const Machine& machine) const;
    [[nodiscard]] Point place_of(int unit) const;
    [[nodiscard]] int unit_nearest(Point point) const;

private:
    [[nodiscard]] int shown() const { return std::min(units, Plugboard::historical_units); }
    [[nodiscard]] int unit_in(int socket) const {
        return static_cast<int>(std::int64_t{socket} * units / shown());
    }
    [[nodiscard]] Point centre_of(int socket) const;
};

} // namespace mark1::ui
