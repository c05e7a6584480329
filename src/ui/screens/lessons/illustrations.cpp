#include "mark1/ui/screens/lessons/illustrations.hpp"

#include "mark1/ui/room/furniture.hpp"

// Each scene is drawn on a square of 100 by 100.

namespace mark1::ui {
namespace {

constexpr Rect whole_scene{0, 0, 100, 100};
constexpr Colour grass{118, 184, 104};
constexpr Colour far_grass{84, 148, 96};

void draw_sky(Canvas& canvas) {
    canvas.box(whole_scene, 0, theme::negative, theme::chalk);
}

void draw_sign(Canvas& canvas, Point centre, const Message& words) {
    canvas.box(Rect::around(centre, 56, 20), 3, theme::second_pen);
    canvas.text(Rect::around(centre, 56, 20), words, theme::key.sized(16).in(theme::white));
}

void draw_scene(Canvas& canvas, const Ride& ride) {
    draw_sky(canvas);
    for (int hill = static_cast<int>(ride.hills); hill > 0; --hill) {
        const float middle = 80 - 26 * real(hill - 1);
        const Colour top = far_grass.mixed(theme::black, 0.3F - 0.12F * real(hill));
        canvas.polygon(bowed({middle - 30, 80}, {middle, -20}, {middle + 30, 80}), top, far_grass);
    }
    canvas.box({0, 76, 100, 24}, 0, grass);
    canvas.box({0, 78, 100, 5}, 0, theme::rim);
    draw_thing(canvas, {4, 32, 52, 52}, Thing::bicycle);
    for (int gust = 0; gust < static_cast<int>(ride.wind / 2); ++gust) {
        const Point tip{56 + real(gust % 2) * 9, 10 + real(gust) * 10};
        canvas.line(tip, tip + Point{30, 0}, 2.4F, theme::white);
        canvas.polygon({tip + Point{-4, 0}, tip + Point{4, -4}, tip + Point{4, 4}}, theme::white);
    }
    draw_sign(canvas, {71, 89}, message("{1} km", decimal(ride.kilometres)));
}

void draw_town(Canvas& canvas, Point foot, float size) {
    for (int tower = 0; tower < 5; ++tower) {
        const float height = size * (0.45F + 0.14F * real(tower * 3 % 5));
        canvas.box(
            {foot.x + size * (0.2F * real(tower) - 0.5F), foot.y - height, size * 0.19F, height}, 0,
            theme::dark_steel.mixed(theme::steel, 0.15F * real(tower % 2)));
    }
}

void draw_scene(Canvas& canvas, const House& house) {
    draw_sky(canvas);
    draw_town(canvas, {74, 62}, 52 / (1 + real(house.kilometres_to_town) / 6));
    canvas.box({0, 61, 100, 39}, 0, far_grass, grass);
    const float width = std::sqrt(real(house.area)) * 4.6F;
    const Rect walls{8, 82 - width * 0.6F, width, width * 0.6F};
    canvas.box(walls, 0, theme::paper, theme::paper_rule);
    canvas.polygon({walls.at({-0.1F, 0}), walls.at({0.5F, -0.7F}), walls.at({1.1F, 0})},
                   theme::needle);
    canvas.box({walls.x + width * 0.15F, walls.y + width * 0.22F, width * 0.2F, width * 0.38F}, 0,
               theme::dark_wood);
    canvas.box({walls.x + width * 0.55F, walls.y + width * 0.16F, width * 0.28F, width * 0.22F}, 0,
               theme::negative);
    draw_sign(canvas, {29, 11}, formula("{1} m²", decimal(house.area)));
    draw_sign(canvas, {71, 89}, message("{1} km", decimal(house.kilometres_to_town)));
}

void draw_scene(Canvas& canvas, const HeldUp& held) {
    canvas.box(whole_scene, 0,
               held.before_bookshelf ? theme::dark_wood.mixed(theme::black, 0.5F) : theme::paper);
    canvas.box({0, 95, 100, 5}, 0, theme::dark_wood);
    for (int shelf = 0; shelf < 4 && held.before_bookshelf; ++shelf) {
        const float board = 25 * real(shelf) + 21;
        canvas.box({0, board, 100, 4}, 0, theme::wood);
        for (int book = 0; book < 12; ++book) {
            const float height = 12 + real((book * 5 + shelf * 3) % 7);
            canvas.box({1 + 8.3F * real(book), board - height, 6.8F, height}, 0,
                       theme::classes[(book * 3 + shelf) % 8].mixed(theme::dark_wood, 0.6F));
        }
    }
    canvas.box(whole_scene.inset(20), 1, theme::well);
    if (held.eraser) {
        canvas.box({29, 37, 42, 26}, 5, theme::classes[3]);
        canvas.box({50, 37, 21, 26}, 3, theme::negative);
        return;
    }
    canvas.line({37, 63}, {70, 30}, 8, theme::lemon);
    canvas.polygon({{26, 74}, {32, 61}, {39, 68}}, theme::steel, theme::dark_steel);
    canvas.line({58, 36}, {67, 27}, 2, theme::dark_steel);
}

void draw_scene(Canvas& canvas, RowOfRacks row) {
    if (row == RowOfRacks::across_a_room) {
        canvas.box(whole_scene, 0, theme::wall_top, theme::wall_bottom);
        canvas.box({0, 88, 100, 12}, 0, theme::floor_top);
        canvas.disc({20, 26}, 6, theme::skin);
        canvas.box({12, 33, 16, 30}, 5, theme::second_pen);
        for (const float leg : {16.F, 24.F}) {
            canvas.line({leg, 62}, {leg, 88}, 6, theme::dark_steel);
        }
        const Canvas::Zoom zoom(canvas, {40, 12, 48, 80}, {0, 0, 228, 380});
        const Grid dials{draw_cabinet(canvas, {0, 0, 228, 380}), 8, 14};
        for (int dial = 0; dial < 8 * 14; ++dial) {
            canvas.disc(dials[dial].centre(), 8,
                        dial * dial % 7 < 2 ? theme::neon : theme::dark_steel);
        }
    } else if (row == RowOfRacks::to_the_next_town) {
        draw_sky(canvas);
        canvas.box({0, 30, 100, 70}, 0, far_grass, grass);
        canvas.ellipse({62, 62, 44, 16}, theme::negative, theme::second_pen);
        draw_town(canvas, {80, 32}, 16);
        std::vector<Point> row_of_racks = bowed({22, 86}, {78, 60}, {48, 48});
        std::ranges::copy(bowed({46, 47}, {32, 40}, {76, 33}), std::back_inserter(row_of_racks));
        canvas.curve(row_of_racks, 2.2F, theme::neon);
        draw_town(canvas, {18, 94}, 28);
    } else {
        canvas.box(whole_scene, 0, theme::black);
        for (int star = 1; star < 40; ++star) {
            canvas.disc({real(star * 37 % 100), real(star * star * 13 % 100)}, 0.45F, theme::chalk);
        }
        canvas.line({20, 80}, {76, 24}, 1.4F, theme::neon);
        canvas.disc({18, 82}, 13, theme::second_pen);
        canvas.ellipse({10, 73, 9, 11}, grass, far_grass);
        canvas.ellipse({19, 82, 8, 9}, grass, far_grass);
        canvas.disc({86, 14}, 5.5F, theme::steel);
        canvas.disc({84.5F, 13}, 1.4F, theme::soft_chalk);
    }
}

void draw_scene(Canvas& canvas, const MeasuredFruit& fruit) {
    draw_measured_fruit(canvas, fruit);
}

void draw_scene(Canvas& canvas, Thing thing) {
    draw_thing(canvas, whole_scene, thing);
}

} // namespace

void draw_illustration(Canvas& canvas, Rect area, const Illustration& illustration) {
    const Canvas::Zoom zoom(canvas, area.fit(), whole_scene);
    std::visit([&](const auto& scene) { draw_scene(canvas, scene); }, illustration);
}

} // namespace mark1::ui
