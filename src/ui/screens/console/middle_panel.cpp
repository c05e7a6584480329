#include "mark1/ui/screens/console/drawer/drawer.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {
namespace {

constexpr float strip_height = 152;
constexpr float drawer_height = 224;

Message activity_note(const Machine& machine) {
    return machine.enlarged()
               ? message("Larger than in 1960")
               : plural("{1} of {2} lamps is lit", "{1} of {2} lamps are lit",
                        firing_count(machine.activity()), machine.plugboard().size());
}

} // namespace

MiddleContent content_of(MiddleView view) {
    switch (view) {
    case MiddleView::why:
        return {message("Why this answer?"), draw_why};
    case MiddleView::room:
        return {message("The machine room"), draw_room_view};
    case MiddleView::map:
        return {message("Shifted and turned"), draw_map};
    case MiddleView::mistakes:
        return {message("Cards it gets wrong"), draw_mistakes};
    case MiddleView::cards:
        return {message("Its cards"), draw_taught_cards};
    default:
        return {message("Watch the dials turn"), draw_bay};
    }
}

void draw_under_dials(const Scene& scene, Rect strip) {
    const View& view = scene.view;
    if (!view.drawer_open && !view.inspecting()) {
        draw_curve(scene.canvas, strip.cut_right(strip.width * 0.38F, theme::gap + 2),
                   scene.learner().curve);
    }
    well(scene.canvas, strip);
    if (view.drawer_open) {
        draw_drawer(scene, strip.inset(theme::gap));
    } else if (view.unit) {
        draw_unit_inspector(scene, strip.inset(theme::gap), *view.unit);
    } else if (view.cell) {
        draw_cell_inspector(scene, strip.inset(theme::gap), *view.cell);
    } else {
        draw_close_up(scene, strip.inset(theme::gap, 5));
    }
}

void draw_middle_keys(const Scene& scene, Rect area) {
    // The keys are lower than the heading, unless they are for a finger.
    const auto lowered = [&](Rect place, float margin) {
        return scene.canvas.narrow() ? place : place.inset(0, margin).moved({0, -2});
    };
    if (const int banks = banks_of(scene.machine);
        scene.view.middle == MiddleView::dials && banks > 1) {
        const int bank = scene.view.bank % banks;
        const bool roomy = area.width > 340;
        stepper(scene, "bank",
                lowered(area.cut_right(std::min(area.width, roomy ? 340.F : 220.F)), 8),
                roomy ? message("Larger than in 1960: part {1} of {2}", bank + 1, banks)
                      : message("Enlarged: {1} of {2}", bank + 1, banks),
                [&view = scene.view, bank, banks](int direction) {
                    view.bank = (bank + banks + direction) % banks;
                },
                {.arrows = true});
    } else if (scene.view.middle == MiddleView::dials) {
        if (area.width > 110) {
            scene.canvas.text(area, activity_note(scene.machine), theme::label.right());
        }
    } else {
        key(scene, "back", lowered(area.cut_right(scene.canvas.narrow() ? area.width : 160), 7),
            message("Back to the dials"), scene.action(&View::show, MiddleView::dials));
    }
}

void draw_middle_panel(const Scene& scene, Rect area) {
    const MiddleContent content = content_of(scene.view.middle);
    auto [body, beside_heading] = panel(scene.canvas, area, 2, content.heading);
    // An enlarged machine's own keys come first.
    if (scene.view.middle == MiddleView::dials &&
        (banks_of(scene.machine) == 1 || beside_heading.width > 300)) {
        room_key(scene, beside_heading.cut_right(104, theme::gap).inset(0, 6).moved({4, -1}));
    }
    draw_middle_keys(scene, beside_heading);
    if (scene.view.middle != MiddleView::room || scene.view.drawer_open) {
        draw_under_dials(
            scene,
            body.cut_bottom(scene.view.drawer_open ? drawer_height : strip_height, theme::gap + 2));
    }
    well(scene.canvas, body);
    content.draw(scene, body);
}

} // namespace mark1::ui
