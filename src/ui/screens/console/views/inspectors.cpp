#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"
#include "mark1/ui/widgets/instruments.hpp"

#include <bit>

// Closer looks at the units: a few that are turning, one that was picked, or those of a photocell.

namespace mark1::ui {
namespace {

constexpr int close_up_dials = 4;

/// The first firing unit from a fixed place on, so that the same few tend to come back.
int close_up_unit(const Machine& machine, int place) {
    const ResponseUnits& r_units = machine.r_units();
    UnitRange range{0, machine.plugboard().size()};
    int parts = close_up_dials;
    if (const auto [up, down] = machine.pulse().drive; r_units.size() > 1 && (up | down) != 0) {
        // Half of them from a set that is turning up, and half from one that is turning down.
        parts = up != 0 && down != 0 ? close_up_dials / 2 : close_up_dials;
        range = r_units.source_set(std::countr_zero(up != 0 && place < parts ? up : down));
    }
    const int length = range.last - range.first;
    const int start = range.first + place % parts * length / parts;
    for (int unit = start; unit < start + length / parts; ++unit) {
        if (fires(machine.activity(), unit)) {
            return unit;
        }
    }
    return std::min(start, machine.plugboard().size() - 1);
}

void draw_named_dial(const Scene& scene, Rect area, int unit, const Message& name,
                     const std::string& id) {
    add_button(scene.controls, id, area,
               scene.action(&View::inspect, std::optional(unit), std::nullopt));
    scene.canvas.text(area.cut_bottom(theme::line_height), name,
                      theme::label.sized(14).in(theme::chalk));
    draw_large_dial(scene.canvas, area.inset(2), scene.machine.dials().dial(unit),
                    fires(scene.machine.activity(), unit));
}

/// Returns the room that is left.
Rect inspector_heading(const Scene& scene, Rect area, const Message& heading) {
    Rect top = area.cut_top(scene.canvas.key_size(28), 2);
    key(scene, "close", top.cut_right(76, theme::gap), message("Close"),
        scene.action(&View::inspect, std::nullopt, std::nullopt));
    scene.canvas.text(top, heading, theme::key.sized(17).in(theme::glow).left());
    return area;
}

void draw_hand_dial(const Scene& scene, Rect area, int unit) {
    Console& console = scene.console;
    const Dial dial = scene.machine.dials().dial(unit);
    draw_large_dial(scene.canvas, area, dial, fires(scene.machine.activity(), unit));
    const auto turn = [&console, unit, centre = area.centre()](bool continues_step, Point at) {
        const auto position =
            static_cast<int>(degrees_of(at - centre) / Dial::stop_degrees * Dial::stop_position);
        console.turn_dial(
            unit, [position](int /*present*/) { return position; }, continues_step);
    };
    scene.controls.add({.id = "hand dial",
                        .area = area,
                        .press = std::bind_front(turn, false),
                        .drag = std::bind_front(turn, true),
                        .takes_focus = false});
}

Message state_of(const Machine& machine, int unit) {
    if (machine.faults().pulled(unit)) {
        return message("Lamp A{1} has been pulled out", unit + 1);
    }
    if (machine.faults().jammed(unit)) {
        return message("Lamp A{1} has a jammed motor", unit + 1);
    }
    return fires(machine.activity(), unit) ? message("Lamp A{1} is lit", unit + 1)
                                           : message("Lamp A{1} is dark", unit + 1);
}

Message meaning_of_dial(const Scene& scene, int unit) {
    const ResponseUnits& r_units = scene.machine.r_units();
    if (r_units.size() == 1) {
        return message("On its dial, left counts for “{1}” and right for “{2}”.",
                       scene.class_name(0), scene.class_name(1));
    }
    return r_units.binary() ? message("Right counts for a 1 on meter R{1}, and left for a 0.",
                                      r_units.fed_by(unit) + 1)
                            : message("On its dial, right counts for “{1}” and left against it.",
                                      scene.class_name(r_units.fed_by(unit)));
}

Action nudge(const Scene& scene, int unit, int direction) {
    return [&console = scene.console, unit, direction] {
        constexpr int notch = Dial::stop_position / 11;
        console.turn_dial(unit, [direction](int present) { return present + direction * notch; });
    };
}

} // namespace

void draw_close_up(const Scene& scene, Rect area) {
    scene.canvas.text(area.cut_top(theme::line_height, 2),
                      scene.machine.motors_running()
                          ? message("Here are four of the dials that are turning.")
                          : message("An orange ring is a lit lamp. Touch any dial."),
                      theme::caption);
    const Grid places{area, close_up_dials, 1};
    for (int place = 0; place < close_up_dials; ++place) {
        const int unit = close_up_unit(scene.machine, place);
        Rect room = places[place].inset(2, 0);
        Message name = unit_name(unit);
        const Message reading = volts(scene.machine.dials().dial(unit));
        if (room.width < 92) {
            scene.canvas.text(room.cut_bottom(18), reading,
                              theme::label.sized(14).in(theme::soft_chalk));
        } else {
            name = verbatim(scene.canvas.translated(name) + " " + scene.canvas.translated(reading));
        }
        draw_named_dial(scene, room, unit, name, "close-up " + std::to_string(place));
    }
}

void draw_unit_inspector(const Scene& scene, Rect area, int unit) {
    const Machine& machine = scene.machine;
    const AUnit& wires = machine.plugboard().units()[unit];
    const bool narrow = scene.canvas.narrow();
    if (!narrow) {
        draw_hand_dial(
            scene, area.cut_left(std::min(area.height, area.width * 0.18F), theme::padding).fit(),
            unit);
    }
    area = inspector_heading(scene, area, state_of(machine, unit));
    Rect keys = area.cut_bottom(scene.canvas.key_size(32), 2);
    if (narrow) {
        draw_hand_dial(scene, area.cut_left(84, theme::gap).fit(), unit);
    }
    key(scene, "dial down", keys.cut_left(44), verbatim("−"), nudge(scene, unit, -1),
        {.text = theme::big_key});
    scene.canvas.text(keys.cut_left(84), volts(machine.dials().dial(unit)), theme::key.sized(17));
    key(scene, "dial up", keys.cut_left(44, theme::gap), verbatim("+"), nudge(scene, unit, 1),
        {.text = theme::big_key});
    scene.canvas.text(keys, message("Turn the dial to change this weight."), theme::caption);

    const auto lit = [&](const std::vector<int>& cells) {
        return static_cast<int>(
            std::ranges::count_if(cells, [&](int cell) { return machine.retina().lit(cell); }));
    };
    const int plus = lit(wires.excitatory);
    const int minus = lit(wires.inhibitory);
    const Grid lines{area, 1, 3};
    scene.canvas.text(
        lines[0],
        message("Ink reaches {1} of its “+” wires and {2} of its “−” wires.", plus, minus),
        theme::body);
    scene.canvas.text(lines[1],
                      message("That makes {1} − {2} = {3}. The lamp lights at {4} or more.", plus,
                              minus, decimal(plus - minus), decimal(wires.threshold)),
                      theme::body);
    scene.canvas.text(lines[2], meaning_of_dial(scene, unit), theme::body);
}

void draw_cell_inspector(const Scene& scene, Rect area, int cell) {
    const auto units = scene.machine.plugboard().units();
    std::vector<int> fed;
    for (int unit = 0; unit < size_of(units); ++unit) {
        if (units[unit].hears(cell)) {
            fed.push_back(unit);
        }
    }
    area = inspector_heading(scene, area,
                             plural("This light sensor has a wire to {1} lamp",
                                    "This light sensor has wires to {1} lamps", size_of(fed)));
    Rect bottom = area.cut_bottom(scene.canvas.key_size(30), 2);
    key(scene, "flip", bottom.cut_right(150, theme::gap), message("Switch it on or off"),
        scene.action(&CardEditor::flip_cell, cell));
    scene.canvas.text(scene.canvas.narrow() ? area.cut_bottom(38, 2) : bottom,
                      message("A “+” wire helps to light a lamp, and a “−” wire holds it back."),
                      theme::caption);
    const int room = static_cast<int>(area.width / 54);
    for (int place = 0; place < std::min(room, size_of(fed)); ++place) {
        const bool excites = std::ranges::count(units[fed[place]].excitatory, cell) > 0;
        draw_named_dial(
            scene, Grid{area, room, 1}[place], fed[place],
            verbatim((excites ? "+" : "−") + scene.canvas.translated(unit_name(fed[place]))),
            "fed " + std::to_string(place));
    }
}

} // namespace mark1::ui
