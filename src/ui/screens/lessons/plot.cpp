#include "mark1/exhibit/console/brush.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"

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

Spot spot_in(Rect area, const Plot::Axis& across, const Plot::Axis& up, Point point) {
    const Point share = area.share_of(point);
    return {std::lerp(across.low, across.high, share.x), std::lerp(up.high, up.low, share.y)};
}

Colour wash_for(Thing marker) {
    if (marker == Thing::orange) {
        return theme::paper.mixed(theme::neon, 0.3F);
    }
    if (marker == Thing::square) {
        return theme::paper.mixed(theme::negative, 0.3F);
    }
    return marker == Thing::lamp_off ? theme::paper.mixed(theme::dark_steel, 0.25F)
                                     : theme::paper.mixed(theme::lemon, 0.42F);
}

class PlotPainter {
public:
    PlotPainter(Canvas& canvas, const Plot& plot, Rect area)
        : canvas_(canvas), plot_(plot), area_(area) {}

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
                canvas_.box(rule, 0, theme::print.faded(value == 0 ? 0.5F : 0.13F));
                // The two axes' first numbers would touch.
                if (!across && value == axis.low && value != 0) {
                    continue;
                }
                canvas_.text(across ? Rect::around({at.x, area_.bottom() + 14}, 64, 20)
                                    : Rect{area_.x - 56, at.y - 10, 50, 20},
                             verbatim(decimal(value, 4)), across ? style : style.right());
            }
        }
    }

    [[nodiscard]] Spot spot_at(Point point) const {
        return spot_in(area_, plot_.across, plot_.up, point);
    }

    [[nodiscard]] std::vector<Point> places_of(const Plot::Outline& spots) const {
        std::vector<Point> points;
        points.reserve(spots.size());
        for (const Spot spot : spots) {
            points.push_back(place(spot));
        }
        return points;
    }

    void draw_regions() const {
        for (const auto& [outline, second_class] : plot_.regions) {
            canvas_.polygon(places_of(outline), wash_for(plot_.markers[second_class ? 1 : 0]));
        }
    }

    /// Says what the answer is, in a free corner of each class's region.
    void name_regions(TextStyle style) const {
        for (int label = 0; label < size_of(plot_.class_names) && plot_.answer; ++label) {
            const Message words = message("here it says: {1}", plot_.class_names[label]);
            const Point size{canvas_.width_of(words, style) + 10, canvas_.narrow() ? 20.F : 28.F};
            for (const Point corner : {Point{0, 0}, {1, 1}, {1, 0}, {0, 1}}) {
                const Rect room =
                    Rect::around(area_.inset(size.x / 2, size.y / 2).at(corner), size.x, size.y);
                if (size.x < area_.width && is_free(room, label == 1)) {
                    canvas_.text(room, words, style);
                    break;
                }
            }
        }
    }

    [[nodiscard]] bool is_free(Rect room, bool second_class) const {
        for (int row = 0; plot_.points && row < plot_.points->size(); ++row) {
            if (room.inset(-12).holds(place(plot_.spot_of(row)))) {
                return false;
            }
        }
        return std::ranges::all_of(
            std::array<Point, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
            [&](Point corner) { return plot_.answer(spot_at(room.at(corner))) == second_class; });
    }

    void draw_curves(float width) const {
        using Pen = Plot::Curve::Pen;
        const Canvas::Zoom only_inside(canvas_, area_, area_);
        for (const auto& [spots, pen] : plot_.curves) {
            const std::vector<Point> points = places_of(spots);
            if (pen == Pen::wash) {
                canvas_.polygon(points, theme::neon.faded(0.45F));
            } else if (pen == Pen::dashed) {
                dashed_line(canvas_, points.front(), points.back(), width, 3 * width,
                            theme::needle);
            } else {
                constexpr std::array colours{theme::soft_print, theme::needle, theme::second_pen};
                for (std::size_t next = 1; next < points.size(); ++next) {
                    canvas_.line(points[next - 1], points[next],
                                 pen == Pen::faint ? width / 2 : width,
                                 colours[static_cast<int>(pen)]);
                }
            }
        }
    }

    [[nodiscard]] float marker_size() const {
        const int points = plot_.points ? plot_.points->size() : 0;
        const float usual = std::min(area_.width, area_.height) * (points <= 4 ? 0.17F : 0.105F);
        return points > 60 ? 13 : std::max(usual, 15.F);
    }

    void draw_marker(Spot spot, bool second_class, float size) const {
        draw_thing(canvas_, Rect::around(place(spot), size, size),
                   plot_.markers[second_class ? 1 : 0]);
    }

    void draw_points(const Examples& points) const {
        const float size = marker_size();
        for (int row = 0; row < points.size(); ++row) {
            draw_marker(plot_.spot_of(row), points.second_class[row], size);
        }
        for (int row = 0; row < points.size(); ++row) {
            if (plot_.gets_wrong(row)) {
                draw_verdict(canvas_, place(plot_.spot_of(row)) + Point{0.3F, 0.3F} * size,
                             std::max(5.F, size * 0.22F), Verdict::wrong);
            }
        }
    }

    void paint_points(PictureCache& pictures, const std::shared_ptr<const Examples>& points) const {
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
            canvas_.picture(
                area_,
                pictures.get(points, {size.width, second ? size.height : -size.height}, paint),
                second ? theme::lit_key_bottom : theme::second_pen);
        }
    }

    void add_control(const FigureArea& figure_area) const {
        const auto handler =
            [&](const std::function<void(Spot)>& take) -> std::function<void(Point)> {
            if (!take) {
                return nullptr;
            }
            return [take, area = area_, across = plot_.across, up = plot_.up](Point at) {
                take(spot_in(area, across, up, at));
            };
        };
        figure_area.controls.add({figure_area.id, area_, handler(plot_.press), handler(plot_.drag),
                                  plot_.release, Grid{area_, 25, 25}.pitch()});
    }

private:
    Canvas& canvas_;
    const Plot& plot_;
    Rect area_;
};

/// Takes the margins for the names and numbers off `area`. Returns the room for a legend.
Rect name_axes(Canvas& canvas, Rect& area, const Plot& plot, TextStyle style) {
    const bool narrow = canvas.narrow();
    Rect top = area.cut_top(narrow ? 15 : 22, narrow ? 5 : 9);
    canvas.text(area.cut_bottom(narrow ? 11 : 16), plot.across.name, style);
    top.cut_left(canvas.text(top, plot.up.name, style.left()).width, theme::gap);
    area.cut_bottom(narrow ? 20 : 26);
    const float widest = std::max(canvas.width_of(verbatim(decimal(plot.up.low, 0)), style),
                                  canvas.width_of(verbatim(decimal(plot.up.high, 1)), style));
    area.cut_left(widest + 12);
    area.cut_right(narrow ? 8 : 12);
    return top;
}

void draw_legend(Canvas& canvas, Rect row, const Plot& plot, TextStyle style) {
    const float most = row.width / 2 - row.height - 10;
    for (int label = size_of(plot.class_names) - 1; label >= 0 && most > 30; --label) {
        const Message name = verbatim(plot.class_names[label]);
        canvas.text(row.cut_right(std::min(canvas.width_of(name, style) + 2, most), 2), name,
                    style.left());
        draw_thing(canvas, row.cut_right(row.height, 8), plot.markers[label]);
    }
}

} // namespace

void draw_small_plot(Canvas& canvas, Rect area, const Plot& plot) {
    const PlotPainter painter(canvas, plot, area);
    painter.draw_regions();
    painter.draw_curves(area.width / 30);
    for (int row = 0; row < plot.points->size(); ++row) {
        canvas.disc(painter.place(plot.spot_of(row)), area.width / 22, theme::print);
    }
    if (plot.ringed) {
        canvas.sprite(sprites::ring, painter.place(*plot.ringed), area.width / 7, theme::print);
    }
}

void draw_figure(const FigureArea& figure_area, const Plot& plot) {
    Canvas& canvas = figure_area.canvas;
    const bool narrow = canvas.narrow();
    const TextStyle style = type_of_size(canvas, theme::label, 18, 12);
    Rect area = figure_area.under_title(plot.title, theme::paper);
    // A long, low plot would make every slope look flat.
    area = Rect::around(area.centre(), std::min(area.width, area.height * (narrow ? 2.6F : 2.F)),
                        area.height);
    if (plot.ruled) {
        draw_legend(canvas, name_axes(canvas, area, plot, style), plot, style);
    }
    const PlotPainter painter(canvas, plot, area);
    painter.draw_regions();
    if (plot.ruled) {
        painter.draw_rules(style);
    }
    painter.draw_curves(narrow ? 2.5F : 3.5F);
    painter.name_regions(type_of_size(canvas, theme::strong_label, 18, 12).in(theme::soft_print));
    if (plot.points) {
        plot.points->size() > many_points ? painter.paint_points(figure_area.pictures, plot.points)
                                          : painter.draw_points(*plot.points);
    }
    if (plot.carried) {
        painter.draw_marker(plot.carried->first, plot.carried->second,
                            painter.marker_size() * 1.2F);
    }
    if (plot.ringed) {
        canvas.sprite(sprites::ring, painter.place(*plot.ringed),
                      plot.points ? painter.marker_size() * 0.74F : 12, theme::print);
    }
    for (const Spot handle : plot.handles) {
        canvas.sprite(sprites::disc, painter.place(handle), narrow ? 11 : 15, theme::needle);
        canvas.sprite(sprites::disc, painter.place(handle), narrow ? 7 : 10, theme::white);
    }
    for (const auto& [at, text] : plot.labels) {
        canvas.text(Rect::around(painter.place(at), 130, 22), text, style);
    }
    if (plot.press) {
        painter.add_control(figure_area);
    }
}

} // namespace mark1::ui
