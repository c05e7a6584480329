#include "mark1/ui/room/room.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"

namespace mark1::ui {

void room_key(const Scene& scene, Rect area) {
    key(scene, "room view", area, message("The room"), scene.action(&View::show, MiddleView::room));
}

void draw_room_view(const Scene& scene, Rect area) {
    draw_room(scene, area, scene.console, scene.machine, scene.view);
}

void draw_room(Surface surface, Rect area, const Console& console, const Machine& machine,
               View& view) {
    RoomFocus& focus = view.room;
    focus.follow(machine);
    area = area.inset(2);
    const bool narrow = surface.canvas.narrow();
    const bool whole = focus.part() == RoomPart::whole;
    surface.canvas.text(
        area.cut_bottom(narrow ? 38 : 30),
        whole ? message("Touch a part to go closer. The colours and the gears are our guess.")
              : name_of(focus.part()),
        theme::label.in(theme::soft_chalk));
    RoomState state = RoomState::of(console.session().learner, machine, console.pad().face());
    state.replugged = console.replugged();
    // On a phone, the racks are too narrow for their names.
    const bool named = !narrow || focus.part() == RoomPart::unit;
    const RoomPicture picture{area, state, focus, view.wires,
                              named ? std::optional(theme::key.in(theme::soft_chalk))
                                    : std::nullopt};
    picture.draw(surface.canvas);
    picture.add_controls(surface, [&focus](RoomPart part, std::optional<int> unit) {
        focus.go_to(part);
        if (unit) {
            focus.pick_unit(*unit);
        }
    });
    if (!whole) {
        key(surface, "whole room", area.inset(6).cut_top(surface.canvas.key_size(38)).cut_left(130),
            message("Step back"), [&focus] { focus.go_to(RoomPart::whole); });
    }
}

} // namespace mark1::ui
