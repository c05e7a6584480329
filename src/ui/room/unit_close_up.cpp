#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/room/room.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

// Two pictures, side by side or one above the other: what makes the unit fire, and what it turns.

namespace mark1::ui {
namespace {

constexpr Rect firing_picture{0, 0, 430, 340};
constexpr Rect turning_picture{0, 0, 600, 340};
constexpr Rect unit_retina{14, 70, 200, 200};
constexpr Rect relay_base{270, 246, 130, 14};
constexpr Rect motor_body{34, 196, 132, 92};
constexpr Point dial_axle{424, 170};

void draw_relay_and_lamp(Canvas& canvas, bool lit) {
    const Colour live = lit ? theme::neon : theme::rim;
    canvas.curve(bowed({392, 250}, {412, 250}, {430, 226}), 4, live);
    canvas.line({335, 150}, {335, 112}, 4, live);
    canvas.box(relay_base, 3, theme::dark_steel, theme::rule);
    const Rect coil{300, 184, 52, 62};
    canvas.box(Rect::around(coil.at({0.5F, 0}), 18, 18), 2, theme::steel);
    for (int turn = 0; turn < 9; ++turn) {
        canvas.box(Grid{coil, 1, 9}[turn], 3.5F, lit ? theme::lit_key_top : theme::copper,
                   theme::dark_wood);
    }
    canvas.box({278, 166, 8, 80}, 2, theme::steel, theme::dark_steel);
    canvas.box({378, 179, 8, 67}, 2, theme::brass, theme::dark_brass);
    // The coil pulls the arm down onto its contact.
    const Point arm_end{392, lit ? 177.F : 146.F};
    canvas.line({335, 150}, {335, (168 + arm_end.y) / 2}, 4, live);
    canvas.line({282, 168}, arm_end, 7, theme::steel);
    canvas.disc({282, 168}, 7, theme::dark_steel);
    canvas.box({321, 96, 28, 22}, 3, theme::brass, theme::dark_brass);
    canvas.sprite(lit ? sprites::bulb : sprites::dark_bulb, {335, 72}, lit ? 54 : 31);
}

void draw_firing(Canvas& canvas, const RoomState& state, int unit) {
    const Machine& machine = state.machine;
    const Grid cells = draw_photocells(canvas, unit_retina, machine.retina(), 0.55F);
    const AUnit& wired = machine.plugboard().units()[unit];
    const auto draw_wire = [&](int cell, bool excites, Colour colour, float width) {
        const Point from = cells[cell].centre();
        canvas.curve(bowed(from, {from.x + 50, 290 + real(cell % 7) * 8},
                           {relay_base.x + 4, relay_base.y + 7}),
                     width, colour);
        canvas.disc(from, 7, colour);
        sign_mark(canvas, from, 4, excites, theme::black);
    };
    for (const bool excites : {false, true}) {
        const std::span all = excites ? wired.excitatory : wired.inhibitory;
        constexpr std::size_t most_wires = 40;
        for (const int cell : all.first(std::min(all.size(), most_wires))) {
            const Colour hue = excites ? theme::neon : theme::negative;
            draw_wire(cell, excites,
                      machine.retina().lit(cell) ? hue : hue.mixed(theme::board, 0.6F),
                      wired.wires() > 12 ? 1.4F : 2.6F);
        }
    }
    const auto& moves = state.replugged.moves;
    if (const auto move = std::ranges::find(moves, unit, &WireMove::unit); move != moves.end()) {
        draw_wire(move->cell, move->excitatory, theme::moved_wire(move->plugged_in), 3.2F);
    }
    draw_relay_and_lamp(canvas, fires(machine.activity(), unit));
}

void draw_gear(Canvas& canvas, Point axle, int teeth, float degrees) {
    // So that any two of them mesh.
    const float radius = real(teeth) * 3.6F;
    const float pitch = 360 / real(teeth);
    std::vector<Point> corners;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        for (const Point corner : {Point{-0.29F, -7}, {-0.13F, 6}, {0.13F, 6}, {0.29F, -7}}) {
            corners.push_back(
                towards(axle, degrees + pitch * (real(tooth) + corner.x), radius + corner.y));
        }
    }
    canvas.polygon(std::move(corners), theme::brass, theme::dark_brass);
}

void draw_motor(Canvas& canvas, float worm_travel, bool running) {
    canvas.curve(bowed({0, 226}, {16, 210}, {motor_body.x, 224}), 4,
                 running ? theme::neon : theme::rim);
    canvas.curve(bowed({6, 300}, {8, 262}, {motor_body.x, 260}), 4, theme::rim);
    const float axis = motor_body.centre().y;
    canvas.box({motor_body.right(), axis - 5, 60, 10}, 3, theme::steel, theme::dark_steel);
    const Rect worm{204, axis - 15, 66, 30};
    canvas.box(worm, 3, theme::dark_steel, theme::rule);
    {
        const Canvas::Zoom only_on_the_worm(canvas, worm.inset(0, -4), worm.inset(0, -4));
        constexpr float pitch = 22.6F;
        for (int turn = -1; turn < 5; ++turn) {
            const float x = worm.x + real(turn) * pitch + std::fmod(worm_travel, pitch);
            canvas.polygon({{x, worm.y - 4},
                            {x + 9, worm.y - 4},
                            {x + 17, worm.bottom() + 4},
                            {x + 8, worm.bottom() + 4}},
                           theme::white, theme::dark_steel);
        }
    }
    canvas.box({motor_body.x + 14, motor_body.bottom() - 4, motor_body.width - 28, 16}, 3,
               theme::dark_steel, theme::rule);
    canvas.box({motor_body.right() - 4, axis - 20, 16, 40}, 4, theme::steel, theme::dark_steel);
    Rect body = motor_body;
    canvas.box(body, 14, theme::dark_steel.mixed(theme::steel, 0.6F), theme::rule);
    canvas.box(body.inset(8, 10).cut_top(26), 8, theme::white.faded(0.55F), theme::white.faded(0));
    for (int slot = 0; slot < 4; ++slot) {
        canvas.box({body.x + 20 + 13 * real(slot), body.y + 16, 5, body.height - 32}, 2.5F,
                   theme::board);
    }
}

void draw_turning(Canvas& canvas, const Machine& machine, int unit) {
    constexpr int large_teeth = 40;
    constexpr int small_teeth = 11;
    const Dial dial = machine.dials().dial(unit);
    const float degrees = dial.travel() * Dial::stop_degrees;
    const int direction = motor_direction(machine, unit);
    const Point small_axle = towards(dial_axle, -94.5F, 3.6F * (large_teeth + small_teeth));
    draw_motor(canvas, degrees * 2.513F, direction != 0);
    draw_gear(canvas, small_axle, small_teeth, 85.5F - degrees * large_teeth / small_teeth);
    canvas.disc(small_axle, 20, theme::dark_brass);
    canvas.disc(towards(small_axle, -degrees * large_teeth / small_teeth, 27), 3.5F,
                theme::dark_wood);
    canvas.disc(small_axle, 8, theme::steel);
    draw_gear(canvas, dial_axle, large_teeth, degrees);
    canvas.disc(dial_axle, 126, theme::well);
    // The track of wound wire that the wiper slides on.
    for (int turn = -30; turn <= 30; ++turn) {
        const float at = Dial::stop_degrees * real(turn) / 30;
        const bool passed = at * degrees >= 0 && std::abs(at) <= std::abs(degrees);
        canvas.line(towards(dial_axle, at, 100), towards(dial_axle, at, 118), 3.4F,
                    passed ? theme::glow : theme::copper.mixed(theme::well, 0.4F));
    }
    draw_dials(canvas, std::array{DialFace{dial_axle, dial, fires(machine.activity(), unit)}}, 116);
    canvas.line(towards(dial_axle, degrees, 66), towards(dial_axle, degrees, 112), 5, theme::white);
    canvas.disc(towards(dial_axle, degrees, 110), 6, theme::white);
    if (direction != 0) {
        const float end = 52 + 18 * real(direction);
        canvas.curve(arc(dial_axle, 168, 52 - 18 * real(direction), end), 6, theme::neon);
        canvas.polygon({towards(dial_axle, end, 156), towards(dial_axle, end, 180),
                        towards(dial_axle, end + 8 * real(direction), 168)},
                       theme::neon);
    }
}

Message meaning_of_turn(const RoomState& state, int unit) {
    const ResponseUnits& r_units = state.machine.r_units();
    const auto name = [&](int meter) { return state.meters[meter].name; };
    if (r_units.size() == 1) {
        return formula("← {1}  |  {2} →", name(0), name(1));
    }
    const bool has_meter = !r_units.binary() && r_units.size() <= RoomState::most_meters;
    return has_meter ? message("Right counts for “{1}”", name(r_units.fed_by(unit)))
                     : message("Its dial");
}

} // namespace

void draw_motor_and_dial(Canvas& canvas, Rect window, const Machine& machine, int unit) {
    const Canvas::Zoom zoom(canvas, window, turning_picture);
    draw_turning(canvas, machine, unit);
}

void draw_unit_close_up(Canvas& canvas, Rect window, const RoomState& state, int unit,
                        std::optional<TextStyle> labels) {
    const Machine& machine = state.machine;
    const float label_height = labels ? labels->size * 1.5F : 0;
    const float both = firing_picture.width + turning_picture.width;
    const bool stacked = window.width < 1.45F * window.height;
    const Point size = stacked ? Point{turning_picture.width, 2 * turning_picture.height}
                               : Point{both, turning_picture.height};
    const float rows = stacked ? 2 : 1;
    const float scale =
        std::min(window.width / size.x, (window.height - rows * label_height) / size.y);
    Rect second =
        Rect::around(window.centre(), size.x * scale, size.y * scale + rows * label_height);
    Rect first =
        stacked ? second.cut_top(second.height / 2) : second.cut_left(firing_picture.width * scale);
    const Rect first_labels = first.cut_bottom(label_height);
    const Rect second_labels = second.cut_bottom(label_height);
    {
        const Canvas::Zoom zoom(canvas, first, firing_picture);
        draw_firing(canvas, state, unit);
    }
    draw_motor_and_dial(canvas, second, machine, unit);
    if (!labels) {
        return;
    }
    const auto label = [&](Rect row, Rect part, const Message& name) {
        canvas.text({part.x, row.y, part.width, row.height}, name, *labels);
    };
    label(first_labels, Canvas::Zoom::place_of(unit_retina.inset(-14), first, firing_picture),
          message("Its wires"));
    label(first_labels, Canvas::Zoom::place_of(relay_base.inset(-42), first, firing_picture),
          message("Its lamp"));
    label(second_labels,
          Canvas::Zoom::place_of(motor_body.inset(-24), second, turning_picture)
              .moved({10 * scale, 0}),
          message("Its motor"));
    label(second_labels,
          Canvas::Zoom::place_of(Rect::around(dial_axle, 350, 0), second, turning_picture),
          meaning_of_turn(state, unit));
}

} // namespace mark1::ui
