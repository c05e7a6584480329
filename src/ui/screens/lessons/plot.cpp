#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"

namespace mark1::ui {
namespace {

using Spot = Plot::Spot;

/// Past this, points are painted once into a picture, and none is crossed.
constexpr int many_points = 400;

/// 1, 2 or 5 times a power of ten, for a handful of ticks.
double tick_step(const Plot::Axis& axis, bool cramped) {
    const double rough = (axis.high - axis.low) / (cramped ? 2.5 : 5);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= rough) {
            return multiple * power;
        }
    }
    return 10 * power;
}

class PlotPainter {
public:
    PlotPainter(const FigureArea& figure_area, const Plot& plot, Rect area)
        : figure_area_(figure_area), canvas_(figure_area.canvas), plot_(plot), area_(area) {}

    [[nodiscard]] Point place(Spot spot) const {
        const auto share = [](double value, const Plot::Axis& axis) {
            return real(std::clamp((value - axis.low) / (axis.high - axis.low), -1e4, 1e4));
        };
        return area_.at({share(spot.x, plot_.across), 1 - share(spot.y, plot_.up)});
    }

    void draw_rules(TextStyle style) const {
        for (const bool across : {true, false}) {
            const Plot::Axis& axis = across ? plot_.across : plot_.up;
            const double step = tick_step(
                axis, area_.width < 220 || (!across && canvas_.narrow() && area_.height < 110));
            const double first = std::ceil(axis.low / step);
            for (int tick = 0; tick < 8 && (first + tick) * step <= axis.high; ++tick) {
                const double value = (first + tick) * step;
                const Point at = place({value, value});
                const Rect rule = across ? Rect{at.x - 0.5F, area_.y, 1, area_.height}
                                         : Rect{area_.x, at.y - 0.5F, area_.width, 1};
                canvas_.box(rule, 0, value == 0 ? theme::soft_print : theme::paper_rule);
                canvas_.text(across ? Rect::around({at.x, area_.bottom() + 14}, 64, 20)
                                    : Rect{area_.x - 56, at.y - 10, 50, 20},
                             verbatim(decimal(value, 4)), across ? style : style.right());
            }
        }
    }

    /// The part of a segment that is inside the chart, by Liang and Barsky's method.
    [[nodiscard]] std::optional<std::pair<Point, Point>> clipped(Point from, Point to) const {
        const Point way = to - from;
        float enters = 0;
        float leaves = 1;
        for (const auto& [towards, room] : {std::pair{-way.x, from.x - area_.x},
                                            {way.x, area_.right() - from.x},
                                            {-way.y, from.y - area_.y},
                                            {way.y, area_.bottom() - from.y}}) {
            if (towards < 0) {
                enters = std::max(enters, room / towards);
            } else if (towards > 0) {
                leaves = std::min(leaves, room / towards);
            } else if (room < -0.01F) {
                return std::nullopt;
            }
        }
        return enters < leaves ? std::optional(std::pair{from + way * enters, from + way * leaves})
                               : std::nullopt;
    }

    void draw_curves() const {
        constexpr std::array colours{theme::soft_print, theme::needle, theme::second_pen};
        for (const auto& [spots, pen] : plot_.curves) {
            for (std::size_t next = 1; next < spots.size(); ++next) {
                if (const auto part = clipped(place(spots[next - 1]), place(spots[next]))) {
                    canvas_.line(part->first, part->second,
                                 pen == Plot::Curve::Pen::bold ? 3.2F : 2,
                                 colours[static_cast<int>(pen)]);
                }
            }
        }
    }

    /// Dashed, with a small mark of each class on its own side.
    void draw_boundary(const Perceptron& line) const {
        const Spot middle{(plot_.across.low + plot_.across.high) / 2,
                          (plot_.up.low + plot_.up.high) / 2};
        const double rightwards =
            line.weights[0] * (plot_.across.high - plot_.across.low) / area_.width;
        const double downwards = -line.weights[1] * (plot_.up.high - plot_.up.low) / area_.height;
        const double slope = std::hypot(rightwards, downwards);
        const double away = (line.threshold - line.sum(std::array{middle.x, middle.y})) / slope;
        if (!(std::abs(away) < area_.width + area_.height)) {
            return;
        }
        const Point normal{real(rightwards / slope), real(downwards / slope)};
        const Point nearest = area_.centre() + normal * real(away);
        const Point along = Point{-normal.y, normal.x} * (area_.width + area_.height);
        if (const auto part = clipped(nearest - along, nearest + along)) {
            const auto [from, to] = *part;
            dashed_line(canvas_, from, to, 3.5F, 11, theme::needle);
            const Point foot = from + (to - from) * 0.5F;
            const Point tip = foot + normal * 26;
            canvas_.line(foot, tip, 2.5F, theme::needle);
            canvas_.wedge(tip + normal * 8, 14, degrees_of(normal) + 155, degrees_of(normal) + 205,
                          theme::needle);
        }
    }

    void draw_marker(Point at, bool second_class, float radius) const {
        if (second_class) {
            canvas_.sprite(sprites::disc, at, radius + 1.5F, theme::print);
            canvas_.sprite(sprites::disc, at, radius, theme::lemon);
        } else {
            canvas_.box(Rect::around(at, 1.8F * radius + 3, 1.8F * radius + 3), 0, theme::print);
            canvas_.box(Rect::around(at, 1.8F * radius, 1.8F * radius), 0, theme::negative);
        }
    }

    void draw_points(const Examples& points) const {
        const float radius = (points.size() > 60 ? 4.F : 8.F) * (canvas_.narrow() ? 0.7F : 1);
        for (int row = 0; row < points.size(); ++row) {
            const Point at = place({points[row][0], points[row][1]});
            draw_marker(at, points.second_class[row], radius);
            if (plot_.gets_wrong(row)) {
                cross(canvas_, at, radius * 1.7F, theme::needle);
            }
        }
    }

    void paint_points(const std::shared_ptr<const Examples>& points) const {
        const PixelSize size{static_cast<int>(area_.width * canvas_.scale()) + 1,
                             static_cast<int>(area_.height * canvas_.scale()) + 1};
        for (const bool second : {false, true}) {
            const auto paint = [&] {
                Picture picture(size.width, size.height);
                const Point arm{second ? 0 : 2.5F * canvas_.scale(), 0};
                const Brush brush{(second ? 1.7F : 0.6F) * canvas_.scale()};
                for (int row = 0; row < points->size(); ++row) {
                    const Point at =
                        (place({(*points)[row][0], (*points)[row][1]}) - area_.at({})) *
                        canvas_.scale();
                    if (points->second_class[row] == second) {
                        brush.stroke(picture, at - arm, at + arm);
                        brush.stroke(picture, at - Point{0, arm.x}, at + Point{0, arm.x});
                    }
                }
                return picture;
            };
            canvas_.picture(area_,
                            figure_area_.pictures.get(
                                points, {size.width, second ? size.height : -size.height}, paint),
                            second ? theme::lit_key_bottom : theme::second_pen);
        }
    }

    void add_control() const {
        const auto handler =
            [&](const std::function<void(Spot)>& take) -> std::function<void(Point)> {
            if (!take) {
                return nullptr;
            }
            return [take, area = area_, across = plot_.across, up = plot_.up](Point at) {
                const Point share = area.share_of(at);
                take({std::lerp(across.low, across.high, share.x),
                      std::lerp(up.high, up.low, share.y)});
            };
        };
        figure_area_.controls.add({figure_area_.id, area_, handler(plot_.press),
                                   handler(plot_.drag), plot_.release,
                                   Grid{area_, 25, 25}.pitch()});
    }

private:
    const FigureArea& figure_area_;
    Canvas& canvas_;
    const Plot& plot_;
    Rect area_;
};

/// Takes the margins for the names and numbers off `area`. Returns the room for a legend.
Rect name_axes(Canvas& canvas, Rect& area, const Plot& plot, TextStyle style, bool slim) {
    Rect top = area.cut_top(canvas.narrow() ? 16 : 26, 8);
    canvas.text(area.cut_bottom(canvas.narrow() ? 13 : 22), plot.across.name, style.right());
    top.cut_left(canvas.text(top, plot.up.name, style.left()).width, theme::gap);
    area.cut_bottom(canvas.narrow() ? 20 : 24);
    area.cut_left(slim ? 24 : 48);
    area.cut_right(slim ? 4 : 12);
    return top;
}

} // namespace

void draw_figure(const FigureArea& figure_area, const Plot& plot) {
    Canvas& canvas = figure_area.canvas;
    const Rect sheet = figure_area.under_title(
        plot.title,
        canvas.narrow()
            ? 0
            : std::clamp(figure_area.area.width / (figure_area.area.height - 36), 0.9F, 1.35F));
    canvas.box(sheet, 4, theme::paper);
    const bool small = sheet.width < 300 || canvas.narrow();
    const TextStyle style =
        canvas.narrow() ? theme::label.sized(12) : theme::label.sized(small ? 15 : 17);
    Rect area = sheet.inset(small ? 8 : 12, 4);
    Rect top = plot.ruled ? name_axes(canvas, area, plot, style, sheet.width < 300) : Rect{};
    const PlotPainter painter(figure_area, plot, area);
    for (int label = size_of(plot.class_names) - 1; label >= 0; --label) {
        const Message name = verbatim(plot.class_names[label]);
        canvas.text(top.cut_right(std::min(canvas.width_of(name, style) + 2, sheet.width / 4), 4),
                    name, style.left());
        painter.draw_marker(top.cut_right(18, 10).centre(), label == 1, 7);
    }
    if (plot.ruled) {
        painter.draw_rules(style);
    }
    painter.draw_curves();
    if (plot.points) {
        plot.points->size() > many_points ? painter.paint_points(plot.points)
                                          : painter.draw_points(*plot.points);
    }
    if (plot.boundary) {
        painter.draw_boundary(*plot.boundary);
    }
    if (plot.carried) {
        painter.draw_marker(painter.place(plot.carried->first), plot.carried->second, 11);
    }
    if (plot.ringed) {
        canvas.sprite(sprites::ring, painter.place(*plot.ringed), small ? 11 : 18, theme::print);
    }
    for (const auto& [at, text] : plot.labels) {
        canvas.text(Rect::around(painter.place(at), 110, 22), text, style);
    }
    if (plot.press) {
        painter.add_control();
    }
}

} // namespace mark1::ui
