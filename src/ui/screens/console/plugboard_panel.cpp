#include "mark1/exhibit/console/brush.hpp"
#include "mark1/ui/screens/console/panels.hpp"

namespace mark1::ui {
namespace {

// All 3,072 wires would be one grey block, so an even sample of them is drawn.
constexpr int idle_wires = 420;
constexpr int live_wires = 96;

using Wire = std::array<Point, 15>;

/// Photocells are down the left side in order, and A-units down the right.
Wire route(Rect board, int cell, int unit, int units) {
    const float from = (real(cell) + 0.5F) / Retina::cells;
    const float to = (real(unit) + 0.5F) / real(units);
    const float bend = 0.25F + 0.5F * real((cell * 7 + unit * 13) % 32) / 32;
    constexpr float sag = 0.035F;
    Wire wire;
    for (int joint = 0; joint < size_of(wire); ++joint) {
        const float along = real(joint) / real(wire.size() - 1);
        const float rest = 1 - along;
        const float eased = along * along * (3 - 2 * along);
        wire[joint] =
            board.at({3 * along * rest * bend + along * along * along,
                      (from + (to - from) * eased + 4 * sag * along * rest) / (1 + sag / 2)});
    }
    return wire;
}

Picture paint_idle_wires(const Plugboard& plugboard, PixelSize size, float scale) {
    Picture picture(size.width, size.height);
    const int count = std::min(idle_wires, plugboard.size());
    for (int drawn = 0; drawn < count; ++drawn) {
        const int unit = drawn * plugboard.size() / count;
        const auto& cells = plugboard.units()[unit].excitatory;
        if (cells.empty()) {
            continue;
        }
        const Wire wire = route({0, 0, real(size.width), real(size.height)}, cells.front(), unit,
                                plugboard.size());
        const Brush brush{0.3F * scale, 50 + drawn * 37 % 130};
        for (int joint = 1; joint < size_of(wire); ++joint) {
            brush.stroke(picture, wire[joint - 1], wire[joint]);
        }
    }
    return picture;
}

void draw_wire(const Scene& scene, Rect board, int cell, int unit, Colour colour, float width) {
    const Wire wire = route(board, cell, unit, scene.machine.plugboard().size());
    for (int joint = 1; joint < size_of(wire); ++joint) {
        scene.canvas.line(wire[joint - 1], wire[joint], width, colour);
    }
}

void draw_live_wires(const Scene& scene, Rect board) {
    const Machine& machine = scene.machine;
    const int stride = std::max(1, machine.plugboard().size() / live_wires);
    for (int unit = 0; unit < machine.plugboard().size(); unit += stride) {
        const auto& cells = machine.plugboard().units()[unit].excitatory;
        const auto lit =
            std::ranges::find_if(cells, [&](int cell) { return machine.retina().lit(cell); });
        if (fires(machine.activity(), unit) && lit != cells.end()) {
            draw_wire(scene, board, *lit, unit, theme::neon.faded(0.9F), 1.1F);
        }
    }
}

void draw_moved_wires(const Scene& scene, Rect board) {
    for (const WireMove& move : scene.moves_shown()) {
        draw_wire(scene, board, move.cell, move.unit, theme::moved_wire(move.plugged_in), 1.2F);
    }
}

void draw_picked_wires(const Scene& scene, Rect board) {
    const auto units = scene.machine.plugboard().units();
    int drawn = 0;
    for (int unit = 0; unit < size_of(units) && drawn < live_wires; ++unit) {
        for (const bool excites : {true, false}) {
            for (const int cell : excites ? units[unit].excitatory : units[unit].inhibitory) {
                if (scene.view.unit == unit || scene.view.cell == cell) {
                    draw_wire(scene, board, cell, unit, excites ? theme::neon : theme::negative,
                              1.8F);
                    ++drawn;
                }
            }
        }
    }
}

} // namespace

void draw_plugboard(const Scene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    plate(canvas, area);
    Rect body = area.inset(9, 0);
    canvas.text(body.cut_top(theme::heading_height).inset(-5, 0).moved({0, 4}),
                message("Plugboard"), {Font::heading, 12, theme::print});
    body.cut_bottom(theme::padding + 4);
    well(canvas, body);

    const Rect board = body.inset(6, 8);
    std::optional<Plugboard>& shown = scene.view.idle_wires;
    if (!shown || !scene.learner().settings.replug || !scene.console.trains_itself() ||
        scene.console.queue().pace().speed() != Speed::max) {
        shown = scene.machine.plugboard();
    }
    const Plugboard& plugboard = *shown;
    const PixelSize size{std::max(1, static_cast<int>(board.width * canvas.scale())),
                         std::max(1, static_cast<int>(board.height * canvas.scale()))};
    const auto idle = scene.pictures.get(plugboard.identity(), size, [&] {
        return paint_idle_wires(plugboard, size, canvas.scale());
    });
    canvas.picture(board, idle, theme::soft_chalk.faded(scene.view.inspecting() ? 0.3F : 0.6F));
    if (scene.view.inspecting()) {
        draw_picked_wires(scene, board);
    } else if (!scene.console.replugged().units.empty()) {
        draw_moved_wires(scene, board);
    } else {
        draw_live_wires(scene, board);
    }
    for (const float side : {0.F, 1.F}) {
        canvas.box(Rect::around(board.at({side, 0.5F}), 4, board.height + 6), 2, theme::rule);
    }
}

} // namespace mark1::ui
