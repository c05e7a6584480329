#include "mark1/exhibit/lessons/figures/monster_faces.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/ui/room/furniture.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"
#include "mark1/ui/screens/lessons/menu.hpp"

// The lessons' pictures in the menu. Each is drawn on a square of 100 by 100.

namespace mark1::ui {
namespace {

constexpr Rect cover_sheet{0, 0, 100, 100};

void draw_racks_cover(Canvas& canvas) {
    canvas.box(cover_sheet, 0, theme::wall_top, theme::wall_bottom);
    const Canvas::Zoom zoom(canvas, cover_sheet.inset(5), {0, 0, 420, 380});
    for (int rack = 0; rack < 2; ++rack) {
        const Grid lamps{draw_cabinet(canvas, {212 * real(rack), 0, 208, 380}), 5, 9};
        for (int lamp = 0; lamp < 45; ++lamp) {
            const bool lit =
                rack == 0 ? lamp < 35 && (lamp % 5 == 0 || lamp / 5 % 3 == 0) : lamp * lamp % 7 < 2;
            const Colour light = rack == 0 ? theme::glow : theme::neon;
            canvas.disc(lamps[lamp].centre(), 13, lit ? light : theme::dark_steel);
        }
    }
}

void draw_pixels_cover(Canvas& canvas) {
    const Grid cells{cover_sheet.inset(5), 3, 3, 2};
    for (int cell = 0; cell < 9; ++cell) {
        const bool black = cell < 3 || cell % 3 == 1;
        canvas.box(cells[cell], 0, black ? theme::rule : theme::paper);
        canvas.text(cells[cell], verbatim(black ? 1 : 0),
                    theme::key.sized(19).in(black ? theme::glow : theme::print));
    }
}

void draw_threshold_cover(Canvas& canvas) {
    for (const auto& [from, to] :
         {std::pair{Point{8, 88}, Point{50, 88}}, {{50, 88}, {50, 52}}, {{50, 52}, {92, 52}}}) {
        canvas.line(from, to, 4, theme::neon);
    }
    draw_thing(canvas, {7, 42, 42, 42}, Thing::lamp_off);
    draw_thing(canvas, {51, 6, 42, 42}, Thing::lamp_on);
}

void draw_fruit_cover(Canvas& canvas) {
    canvas.line({6, 94}, {94, 6}, 2.5F, theme::chalk);
    draw_thing(canvas, {3, 4, 50, 50}, Thing::lemon);
    draw_thing(canvas, {48, 47, 49, 49}, Thing::orange);
}

void draw_turning_dial_cover(Canvas& canvas) {
    draw_weight_dial(canvas, {50, 54}, 36, 0.45, true);
    canvas.curve(arc({50, 54}, 44, -45, 38), 3.5F, theme::chalk);
    canvas.polygon(
        {towards({50, 54}, 52, 44), towards({50, 54}, 36, 38), towards({50, 54}, 36, 50)},
        theme::chalk);
}

void draw_switches_cover(Canvas& canvas) {
    draw_thing(canvas, {25, 2, 50, 50}, Thing::lamp_on);
    draw_thing(canvas, {4, 52, 44, 44}, Thing::switch_on);
    draw_thing(canvas, {52, 52, 44, 44}, Thing::switch_off);
}

void draw_dial_picture_cover(Canvas& canvas) {
    const Grid cells{cover_sheet.inset(4), 5, 5};
    for (int cell = 0; cell < 25; ++cell) {
        const std::array colours{theme::rule, theme::positive, theme::negative};
        canvas.disc(cells[cell].centre(), 8, colours[(cell * cell + cell / 2) % 7 % 3]);
    }
}

void draw_wires_cover(Canvas& canvas) {
    for (int wire = 0; wire < 12; ++wire) {
        const Point from{10, 14 + 12 * real(wire * 3 % 7)};
        const Point to{74, 19 + 31 * real(wire % 3)};
        canvas.curve(bowed(from, (from + to) * 0.5F + Point{0, 16}, to), 1.6F,
                     theme::classes[wire % 4]);
        canvas.disc(from, 4, theme::glow);
    }
    for (int dial = 0; dial < 3; ++dial) {
        draw_weight_dial(canvas, {79, 19 + 31 * real(dial)}, 16, 0.5 - 0.45 * dial, dial != 1);
    }
}

void draw_faces_cover(Canvas& canvas) {
    using Face = MonsterFace;
    static const std::array faces{
        Face{Face::Top::round_ears, Face::Eyes::round, Face::Mouth::smile}.card(),
        Face{Face::Top::horns, Face::Eyes::slanted, Face::Mouth::teeth}.card()};
    canvas.picture({1, 0, 56, 56}, faces[0].picture, theme::positive);
    canvas.picture({44, 43, 56, 56}, faces[1].picture, theme::negative);
}

void draw_digit_cover(Canvas& canvas) {
    const Colour ink = theme::chalk.faded(0.85F);
    canvas.curve(arc({38, 32}, 18, -70, 190), 8, ink);
    canvas.curve(arc({38, 68}, 18, -10, 250), 8, ink);
    for (const Point end : {Point{40, 14}, {40, 50}, {55, 72}, {20, 38}, {34, 68}}) {
        const Colour colour = end.x < 36 ? theme::negative : theme::positive;
        canvas.curve(bowed(end, {66, end.y - 8}, {84, 50}), 1.6F, colour);
        canvas.disc(end, 4, colour);
    }
    draw_weight_dial(canvas, {83, 50}, 16, 0.5, true);
}

} // namespace

void draw_cover(Canvas& canvas, Rect area, Cover cover) {
    constexpr std::array<void (*)(Canvas&), 12> painters{
        draw_racks_cover,
        draw_pixels_cover,
        [](Canvas& on) {
            draw_illustration(on, cover_sheet, Ride{6, 2, 4});
        },
        draw_threshold_cover,
        draw_fruit_cover,
        draw_turning_dial_cover,
        draw_switches_cover,
        draw_dial_picture_cover,
        [](Canvas& on) {
            draw_illustration(on, cover_sheet, HeldUp{true, true});
        },
        draw_wires_cover,
        draw_faces_cover,
        draw_digit_cover};
    canvas.box(area.fit(), 4, theme::well);
    const Canvas::Zoom zoom(canvas, area.fit(), cover_sheet);
    painters[static_cast<int>(cover)](canvas);
}

} // namespace mark1::ui
