#pragma once

#include "mark1/exhibit/room/room_focus.hpp"
#include "mark1/exhibit/room/room_state.hpp"
#include "mark1/ui/room/wire_pictures.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The whole machine as it stood in its room, driven by the emulator. In a window that is not wide,
/// its racks stand in two rows.
struct RoomPicture {
    Rect window;
    const RoomState& state;
    const RoomFocus& focus;
    WirePictures& wires;
    /// Of the parts' names, if they are to be shown.
    std::optional<TextStyle> labels{};
    std::optional<Point> hand{}; ///< Where one is drawing on the card.

    void draw(Canvas& canvas) const;
    /// A key over each part in view. Among the dials, it gives the one that was touched.
    void add_controls(Surface surface,
                      const std::function<void(RoomPart, std::optional<int> unit)>& touch) const;
};

Message name_of(RoomPart part);

/// One A-unit: its wires, its relay and lamp, and its motor, gears and dial.
void draw_unit_close_up(Canvas& canvas, Rect window, const RoomState& state, int unit,
                        std::optional<TextStyle> labels);
/// Only the motor, gears and dial.
void draw_motor_and_dial(Canvas& canvas, Rect window, const Machine& machine, int unit);

/// A needle meter of any size.
void draw_meter(Canvas& canvas, Rect area, std::int64_t sum, std::int64_t firm_lead);

} // namespace mark1::ui
