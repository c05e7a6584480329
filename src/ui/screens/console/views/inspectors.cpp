#include "mark1/ui/screens/console/panels.hpp"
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
        return message("Unit A{1} is pulled out", unit + 1);
    }
    if (machine.faults().jammed(unit)) {
        return message("Unit A{1} has a jammed motor", unit + 1);
    }
    return fires(machine.activity(), unit) ? message("Unit A{1} fires", unit + 1)
                                           : message("Unit A{1} is silent", unit + 1);
}

Message meaning_of_dial(const Scene& scene, int unit) {
    const ResponseUnits& r_units = scene.machine.r_units();
    if (r_units.size() == 1) {
        return message("Left speaks for “{1}”, right for “{2}”.", scene.class_name(0),
                       scene.class_name(1));
    }
    return r_units.binary()
               ? message("Right speaks for a 1 on R{1}, left for a 0.", r_units.fed_by(unit) + 1)
               : message("Right speaks for “{1}”, left against.",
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
                      scene.machine.motors_running() ? message("Close-up: four dials now turning")
                                                     : message("Close-up: touch any dial"),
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
        draw_hand_dial(scene, area.cut_left(area.height, theme::padding), unit);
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
    scene.canvas.text(keys, message("or turn the dial by hand"), theme::caption);

    const auto lit = [&](const std::vector<int>& cells) {
        return std::ranges::count_if(cells, [&](int cell) { return machine.retina().lit(cell); });
    };
    const Grid lines{area, 1, 3};
    scene.canvas.text(lines[0],
                      message("Lit: {1} of its {2} “+” photocells, {3} of its {4} “−”.",
                              lit(wires.excitatory), wires.excitatory.size(), lit(wires.inhibitory),
                              wires.inhibitory.size()),
                      theme::body);
    scene.canvas.text(lines[1],
                      message("{1} − {2} = {3}. It fires at its threshold, {4}, or more.",
                              lit(wires.excitatory), lit(wires.inhibitory),
                              lit(wires.excitatory) - lit(wires.inhibitory), wires.threshold),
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
                             plural("Row {2}, column {3} feeds {1} unit",
                                    "Row {2}, column {3} feeds {1} units", size_of(fed),
                                    cell / Retina::side + 1, cell % Retina::side + 1));
    Rect bottom = area.cut_bottom(scene.canvas.key_size(30), 2);
    key(scene, "flip", bottom.cut_right(150, theme::gap), message("Flip this photocell"),
        scene.action(&CardEditor::flip_cell, cell));
    scene.canvas.text(bottom, message("They are marked above. + excites, − inhibits."),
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
