#include "mark1/ui/widgets/instruments.hpp"

#include "mark1/support/size_of.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {
namespace {

Colour hue_of(Dial dial) {
    return dial.steps > 0 ? theme::positive : theme::negative;
}

} // namespace

void draw_dials(Canvas& canvas, std::span<const DialFace> faces, float radius) {
    const float knob = radius * sprites::neon_bore;
    // Layer by layer, so that no knob covers its neighbour's glow.
    for (const DialFace& face : faces) {
        const float tint = std::min(0.62F, 1.3F * std::abs(face.dial.travel()));
        canvas.sprite(sprites::knob, face.centre, knob, theme::knob.mixed(hue_of(face.dial), tint));
    }
    for (const DialFace& face : faces) {
        if (face.lit) {
            canvas.sprite(sprites::neon, face.centre, radius);
        }
    }
    const float pointer = std::max(std::min(1.5F, knob * 0.21F), knob * 0.11F);
    for (const DialFace& face : faces) {
        const Point centre = canvas.snapped(face.centre);
        const float degrees = face.dial.travel() * Dial::stop_degrees;
        if (face.dial.steps != 0) {
            canvas.wedge(centre, knob * 0.82F, 0, degrees, hue_of(face.dial));
        }
        canvas.line(towards(centre, degrees, -pointer / 2), towards(centre, degrees, knob * 0.92F),
                    pointer, face.lit ? theme::white : theme::chalk.faded(0.75F));
    }
}

void draw_large_dial(Canvas& canvas, Rect area, Dial dial, bool lit) {
    const Point centre = canvas.snapped(area.centre());
    const float radius = area.fit().width / 2;
    constexpr int ticks_each_way = 5;
    for (int tick = -ticks_each_way; tick <= ticks_each_way; ++tick) {
        const float degrees = Dial::stop_degrees * real(tick) / ticks_each_way;
        const bool major = tick % ticks_each_way == 0;
        canvas.line(towards(centre, degrees, radius * (major ? 0.84F : 0.9F)),
                    towards(centre, degrees, radius), major ? 1.8F : 1.2F,
                    theme::soft_chalk.faded(major ? 1 : 0.6F));
    }
    draw_dials(canvas, std::array{DialFace{centre, dial, lit}}, radius);
}

Message volts(Dial dial) {
    const long tenths = std::lround(std::abs(dial.travel()) * Dial::stop_volts * 10);
    const char* sign = dial.steps < 0 ? "−" : "+";
    const Argument number{std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10),
                          Argument::Kind::number};
    return formula("{1}{2} V", tenths == 0 ? "" : sign, number);
}

void draw_lamp(Canvas& canvas, Point centre, float radius, bool lit) {
    canvas.sprite(sprites::disc, centre, radius + 1.5F, theme::well);
    if (lit) {
        canvas.sprite(sprites::bulb, centre, radius * 1.7F);
    } else {
        canvas.sprite(sprites::dark_bulb, centre, radius);
    }
    canvas.text(Rect::around(centre, 2 * radius, 2 * radius), verbatim(lit ? "1" : "0"),
                theme::key.sized(radius * 1.3F).in(lit ? theme::print : theme::soft_chalk));
}

float deflection(std::int64_t sum, std::int64_t firm_lead) {
    return real(sum) / real(std::abs(sum) + 2 * firm_lead + 1);
}

void draw_needle_meter(Canvas& canvas, Rect face, float deflection, float weak_band) {
    constexpr float swing = 50;
    constexpr int ticks_each_way = 10;
    const float radius = std::min(face.height - 44, face.width * 0.56F);
    const Point pivot = canvas.snapped({face.centre().x, face.centre().y + radius / 2 + 4});
    canvas.wedge(pivot, radius, -weak_band * swing, weak_band * swing,
                 theme::paper.mixed(theme::paper_rule, 0.55F));
    for (int tick = -ticks_each_way; tick <= ticks_each_way; ++tick) {
        const float degrees = swing * real(tick) / ticks_each_way;
        canvas.line(towards(pivot, degrees, radius - (tick % 5 == 0 ? 11.F : 6.F)),
                    towards(pivot, degrees, radius), tick % 5 == 0 ? 1.6F : 1.1F, theme::print);
    }
    canvas.text(Rect::around(towards(pivot, 0, radius + 10), 20, 16), verbatim("0"),
                theme::label.sized(14));
    canvas.line(pivot, towards(pivot, deflection * swing, radius - 2), 2.6F, theme::needle);
    canvas.sprite(sprites::knob, pivot, 6, theme::knob);
}

void draw_edge_meter(Canvas& canvas, Rect face, float deflection) {
    canvas.box(face.inset(-1), 3, theme::print);
    canvas.box(face, 2, theme::paper);
    const Rect scale = face.inset(3, 0);
    for (int tick = 0; tick <= 6; ++tick) {
        const Point top = scale.at({real(tick) / 6, 0});
        canvas.box({top.x - 0.5F, top.y, 1, face.height * (tick == 3 ? 1 : 0.25F)}, 0,
                   theme::soft_print);
    }
    const float share = (1 + deflection) / 2;
    canvas.line(scale.at({0.5F, 0.6F}), scale.at({share, 0.6F}), face.height * 0.35F,
                theme::needle.faded(0.35F));
    canvas.line(scale.at({share, 0}), scale.at({share, 1}), 2.4F, theme::needle);
}

void draw_curve(Canvas& canvas, Rect area, const LearningCurve& curve) {
    well(canvas, area, theme::paper);
    Rect plot = area.inset(10, 5);
    canvas.text(plot.cut_top(plot.width < 260 ? 38 : theme::line_height, 10),
                message("Right answers in the last {1} cards", LearningCurve::window),
                theme::label.sized(14).left());
    plot.cut_bottom(9);
    const Rect labels = plot.cut_left(36, 5);
    for (const int percent : {0, 50, 100}) {
        const Point level{0.5F, 1 - real(percent) / 100};
        canvas.text(Rect::around(labels.at(level), labels.width, 16), message("{1}%", percent),
                    theme::fine.right());
        canvas.box(Rect::around(plot.at(level), plot.width, 1), 0, theme::paper_rule);
    }
    const int count = size_of(curve.points);
    const auto point = [&](int place) {
        return plot.at({real(place) / real(std::max(count - 1, LearningCurve::window / 2)),
                        1 - real(curve.points[place]) / LearningCurve::all_right});
    };
    for (int place = 1; place < count; ++place) {
        canvas.line(point(place - 1), point(place), 2, theme::needle);
    }
    if (count > 0) {
        canvas.sprite(sprites::disc, point(count - 1), 3.5F, theme::needle);
    }
}

} // namespace mark1::ui
