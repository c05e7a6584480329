#include "mark1/ui/screens/console/drawer/drawer.hpp"
#include "mark1/ui/screens/console/panels.hpp"

namespace mark1::ui {
namespace {

void draw_knob(const Scene& scene, Rect area, const Knob& knob) {
    const Settings& settings = scene.learner().settings;
    const int value = knob.access.get(settings);
    scene.canvas.text(area.cut_top(18, 2), knob.label,
                      theme::caption.sized(13.5F).in(theme::chalk));
    if (knob.kind == Knob::Kind::on_off) {
        // TRANSLATORS: Beside the switch of something that was thought of after 1960.
        labelled_switch(scene, knob.name, area, message("a later idea"), value != 0,
                        scene.turn_knob(knob));
        return;
    }
    const bool idle = !knob.matters_with(settings);
    stepper(
        scene, knob.name, area, idle ? verbatim("–") : knob.reading(value),
        [&console = scene.console, &knob](int direction) { console.turn_knob(knob, direction); },
        {.arrows = knob.kind == Knob::Kind::choice,
         .can_lower = !idle && value > knob.notches.front(),
         .can_raise = !idle && value < knob.notches.back()});
}

} // namespace

void draw_knobs(const Scene& scene, Rect area, Knob::Group group) {
    const Grid places = drawer_places(scene, area, 3, 6, 6);
    int place = 0;
    for (const Knob& knob : knobs()) {
        if (knob.group == group) {
            draw_knob(scene, places[place++], knob);
        }
    }
    if (group == Knob::Group::faults) {
        Rect last = places[place];
        last.cut_top(20);
        key(scene, "repair", last, message("Mend it all"), scene.action(&Console::repair));
    }
}

} // namespace mark1::ui
