#include "mark1/ui/screens/console/panels.hpp"

namespace mark1::ui {

std::array<Rect, 3> draw_panels(Surface surface, Rect area, Console& console, View& view,
                                PictureCache& pictures) {
    const Readings readings = Readings::of(console, view.middle);
    view.forget_units_from(readings.machine.plugboard().size());
    return draw_panels({surface, console, view, pictures, readings, nullptr}, area);
}

std::array<Rect, 3> draw_panels(const Scene& scene, Rect area) {
    if (scene.canvas.narrow()) {
        return draw_narrow_panels(scene, area);
    }
    const bool tight = area.width < 1320;
    const Rect card_panel = area.cut_left(tight ? 316 : 330, theme::seam);
    draw_card_panel(scene, card_panel);
    draw_plugboard(scene, area.cut_left(tight ? 80 : 98, theme::seam));
    const Rect teach_panel = area.cut_right(tight ? 248 : 260, theme::seam);
    draw_middle_panel(scene, area);
    draw_teach_panel(scene, teach_panel);
    return {card_panel, area, teach_panel};
}

} // namespace mark1::ui
