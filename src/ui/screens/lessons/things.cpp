#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/widgets.hpp"

// Each thing is drawn on a square of 100 by 100.

namespace mark1::ui {
namespace {

constexpr Colour leaf_green{74, 158, 62};

std::vector<Point> lemon_outline(Rect area) {
    std::vector<Point> corners;
    for (int degrees = 0; degrees < 360; degrees += 6) {
        const Point way = towards({}, real(degrees), 1);
        const float tip = 0.075F * std::exp(-way.x * way.x * 22);
        corners.push_back(area.at({0.5F + way.x * 0.5F, 0.5F + way.y * (0.425F + tip)}));
    }
    return corners;
}

void draw_bicycle(Canvas& canvas) {
    const Point back{22, 72};
    const Point front{78, 72};
    const Point pedals{47, 72};
    const Point saddle{38, 46};
    const Point head{69, 46};
    for (const Point hub : {back, front}) {
        canvas.curve(arc(hub, 18, 0, 365), 4.5F, theme::print);
    }
    for (const auto& [from, to] : {std::pair{back, pedals},
                                   {back, saddle},
                                   {saddle, pedals},
                                   {saddle, head},
                                   {pedals, head},
                                   {head, front}}) {
        canvas.line(from, to, 3.8F, theme::needle);
    }
    canvas.line(head, {67, 37}, 3.5F, theme::print);
    const Point hip{37, 39};
    const Point shoulder{53, 21};
    canvas.line(hip, {52, 52}, 7, theme::print);
    canvas.line({52, 52}, pedals, 5.5F, theme::print);
    canvas.line(hip, shoulder, 10, theme::second_pen);
    canvas.line(shoulder, {67, 37}, 4.5F, theme::second_pen);
    canvas.disc({61, 12}, 7.5F, theme::skin);
    canvas.wedge({61, 11}, 9, -100, 75, theme::needle);
}

void draw_bulb(Canvas& canvas, bool lit) {
    if (lit) {
        for (int ray = -2; ray <= 2; ++ray) {
            canvas.line(towards({50, 46}, real(ray) * 48, 36),
                        towards({50, 46}, real(ray) * 48, 44), 4.5F, theme::neon);
        }
    }
    const Colour glass = lit ? theme::lemon : theme::dark_steel;
    canvas.box({38, 72, 24, 24}, 6, theme::steel, theme::dark_steel);
    for (const float edge : {2.5F, 0.F}) {
        const Colour colour = edge > 0 ? (lit ? theme::dark_brass : theme::black) : glass;
        canvas.polygon({{31 - edge, 62}, {69 + edge, 62}, {61 + edge, 78}, {39 - edge, 78}},
                       colour);
        canvas.disc({50, 46}, 26 + edge, colour);
    }
    canvas.curve(arc({50, 46}, 17, -70, -20), 4.5F, theme::white.faded(lit ? 0.9F : 0.4F));
}

void draw_switch(Canvas& canvas, bool on) {
    canvas.box({18, 4, 64, 92}, 9, theme::paper, theme::paper_rule);
    canvas.box({33, 16, 34, 68}, 7, theme::print);
    canvas.box({35, on ? 18.F : 50.F, 30, 32}, 6, on ? theme::lit_key_top : theme::soft_chalk,
               on ? theme::lit_key_bottom : theme::rim);
}

void draw_fruit(Canvas& canvas, Rect area, Thing kind) {
    const float edge = area.width / 30;
    if (kind == Thing::lemon) {
        canvas.polygon(lemon_outline(area), theme::dark_brass);
        canvas.polygon(lemon_outline(area.inset(edge)), theme::lemon.mixed(theme::white, 0.3F),
                       theme::lemon.mixed(theme::dark_brass, 0.2F));
    } else {
        canvas.ellipse(area, theme::needle, theme::needle);
        canvas.ellipse(area.inset(edge), theme::lit_key_top.mixed(theme::neon, 0.4F),
                       theme::neon.mixed(theme::needle, 0.2F));
        std::vector<Point> leaf =
            bowed(area.at({0.48F, 0.1F}), area.at({0.56F, -0.12F}), area.at({0.84F, -0.05F}), 8);
        std::ranges::copy(bowed(leaf.back(), area.at({0.76F, 0.17F}), leaf.front(), 8),
                          std::back_inserter(leaf));
        canvas.polygon(leaf, leaf_green);
    }
    canvas.curve(bowed(area.at({0.2F, 0.44F}), area.at({0.22F, 0.3F}), area.at({0.34F, 0.23F}), 6),
                 1.6F * edge, theme::white.faded(0.75F));
}

} // namespace

void draw_thing(Canvas& canvas, Rect area, Thing thing) {
    area = area.fit();
    // A plot may have hundreds of these two.
    if (thing == Thing::circle) {
        canvas.sprite(sprites::disc, area.centre(), area.width * 0.32F + 1.5F, theme::print);
        return canvas.sprite(sprites::disc, area.centre(), area.width * 0.32F, theme::lemon);
    }
    if (thing == Thing::square) {
        canvas.box(area.inset(area.width * 0.21F - 1.5F), 0, theme::print);
        return canvas.box(area.inset(area.width * 0.21F), 0, theme::negative);
    }
    const Canvas::Zoom zoom(canvas, area, {0, 0, 100, 100});
    if (thing == Thing::lemon || thing == Thing::orange) {
        draw_fruit(canvas, thing == Thing::lemon ? Rect{14, 2, 72, 96} : Rect{8, 12, 84, 82},
                   thing);
    } else if (thing == Thing::bicycle) {
        draw_bicycle(canvas);
    } else if (thing == Thing::lamp_on || thing == Thing::lamp_off) {
        draw_bulb(canvas, thing == Thing::lamp_on);
    } else {
        draw_switch(canvas, thing == Thing::switch_on);
    }
}

void draw_measured_fruit(Canvas& canvas, const MeasuredFruit& fruit) {
    constexpr float per_centimetre = 9.6F;
    const Rect area = Rect::around({47, 49}, real(fruit.width) * per_centimetre,
                                   real(fruit.height) * per_centimetre);
    draw_fruit(canvas, area, fruit.kind);
    canvas.line({area.x, area.bottom() + 6}, {area.right(), area.bottom() + 6}, 1,
                theme::soft_chalk);
    canvas.line({area.right() + 6, area.y}, {area.right() + 6, area.bottom()}, 1,
                theme::soft_chalk);
}

void draw_verdict(Canvas& canvas, Point centre, float radius, Verdict verdict) {
    if (verdict != Verdict::none) {
        verdict_disc(canvas, centre, radius, verdict == Verdict::right);
    }
}

void draw_weight_dial(Canvas& canvas, Point centre, float radius, double turn, bool lit) {
    const Dial dial{static_cast<int>(std::clamp(turn, -1.0, 1.0) * Dial::stop)};
    draw_large_dial(canvas, Rect::around(centre, 2 * radius, 2 * radius), dial, lit);
}

} // namespace mark1::ui
