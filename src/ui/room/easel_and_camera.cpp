#include "mark1/ui/room/furniture.hpp"

namespace mark1::ui {
namespace {

/// Three wooden legs, the middle one behind.
void draw_legs(Canvas& canvas, Point top, float spread_at_top, float spread, float floor) {
    canvas.ellipse(Rect::around({top.x, floor - 6}, 2.6F * spread, 22), theme::black.faded(0.3F),
                   theme::black.faded(0.3F));
    for (const float side : {0.F, -1.F, 1.F}) {
        const Point hip = top + Point{side * spread_at_top, 0};
        const Point foot{top.x + side * spread, side == 0 ? floor - 22 : floor};
        canvas.polygon({hip - Point{4.5F, 0}, hip + Point{4.5F, 0}, foot + Point{2.5F, 0},
                        foot - Point{2.5F, 0}},
                       side == 0 ? theme::dark_wood : theme::wood, theme::dark_wood);
    }
}

} // namespace

Rect draw_easel(Canvas& canvas, Rect area, const std::shared_ptr<const Picture>& card) {
    const Rect frame = Rect::around(area.at({0.5F, 0}) + Point{0, 84}, 156, 156);
    draw_legs(canvas, frame.at({0.5F, 1}), 26, 54, area.bottom());
    canvas.box(Rect::around(frame.at({0.5F, 0}), 12, 14), 3, theme::wood);
    canvas.box(frame, 3, theme::wood, theme::dark_wood);
    const Rect face = frame.inset(6);
    canvas.box(face, 0, theme::well);
    canvas.picture(face, card, theme::chalk);
    canvas.box({area.x, frame.bottom() - 1, area.width, 9}, 2, theme::wood, theme::dark_wood);
    return face;
}

void draw_bellows_camera(Canvas& canvas, Rect area, Rect card, Point socket) {
    const float axis = card.centre().y;
    const auto slab = [&](float left, float width, float height) {
        return Rect{area.x + left, axis - height / 2, width, height};
    };
    canvas.polygon({{card.right() + 6, card.y + 4},
                    {area.x, axis - 11},
                    {area.x, axis + 11},
                    {card.right() + 6, card.bottom() - 4}},
                   theme::glow.faded(0.11F));
    const Point plug{area.x + 130, axis + 18};
    canvas.curve(bowed(plug, {socket.x - 22, plug.y}, {socket.x - 22, (plug.y + socket.y) / 2}), 6,
                 theme::well);
    canvas.curve(
        bowed({socket.x - 22, (plug.y + socket.y) / 2 - 1}, {socket.x - 22, socket.y}, socket), 6,
        theme::well);
    draw_legs(canvas, {area.x + 76, axis + 56}, 5, 52, area.bottom());
    canvas.box({area.x + 58, axis + 54, 36, 9}, 3, theme::dark_steel, theme::board);
    canvas.box({area.x + 18, axis + 46, 116, 9}, 2, theme::wood, theme::dark_wood);

    constexpr int folds = 12;
    const auto edge = [&](int fold, float side) {
        const float along = real(fold) / folds;
        return Point{area.x + 30 + 72 * along,
                     axis + side * (24 + 17 * along + (fold % 2 == 1 ? 4.F : 0.F))};
    };
    for (int fold = 0; fold < folds; ++fold) {
        const Point overlap{0.5F, 0};
        canvas.polygon({edge(fold, -1), edge(fold + 1, -1) + overlap, edge(fold + 1, 1) + overlap,
                        edge(fold, 1)},
                       fold % 2 == 0 ? theme::key_top : theme::board,
                       fold % 2 == 0 ? theme::board : theme::black);
    }
    canvas.box({area.x + 22, axis - 30, 9, 77}, 2, theme::wood, theme::dark_wood);
    canvas.box(slab(101, 33, 94), 3, theme::wood, theme::dark_wood);
    canvas.box(slab(106, 2, 94), 0, theme::dark_wood);
    canvas.disc({area.x + 120, axis + 30}, 5, theme::brass);
    canvas.box(slab(4, 18, 26), 1, theme::brass, theme::dark_brass);
    canvas.box(slab(-1, 7, 32), 2, theme::steel, theme::dark_steel);
}

void draw_hand(Canvas& canvas, Point tip, float size) {
    struct Bone {
        Point from;
        Point to;
        float width;
    };
    constexpr std::array<Bone, 7> bones{{{{0.05F, 0.05F}, {0.7F, 0.75F}, 0.2F},
                                         {{0.62F, 0.3F}, {0.9F, 0.62F}, 0.2F},
                                         {{0.84F, 0.26F}, {1.05F, 0.52F}, 0.2F},
                                         {{1.06F, 0.26F}, {1.2F, 0.46F}, 0.18F},
                                         {{0.22F, 0.82F}, {0.8F, 1.04F}, 0.22F},
                                         {{0.94F, 0.74F}, {1.06F, 0.88F}, 0.66F},
                                         {{1.1F, 0.94F}, {1.4F, 1.28F}, 0.46F}}};
    for (const auto& [edge, colour] : {std::pair{0.03F, theme::well}, {0.F, theme::skin}}) {
        for (const auto& [from, to, width] : bones) {
            const float radius = (width / 2 + edge) * size;
            canvas.line(tip + from * size, tip + to * size, 2 * radius, colour);
            canvas.disc(tip + from * size, radius, colour);
            canvas.disc(tip + to * size, radius, colour);
        }
    }
}

} // namespace mark1::ui
