#include "mark1/ui/widgets/pictograms.hpp"

// Each is drawn in a square from -10 to 10.

namespace mark1::ui {
namespace {

constexpr float pen = 2.3F;

struct Pen {
    Canvas& canvas;
    Colour ink;

    void path(std::initializer_list<Point> points, float width = pen) const {
        const Point* last = nullptr;
        for (const Point& point : points) {
            canvas.disc(point, width / 2, ink);
            if (last != nullptr) {
                canvas.line(*last, point, width, ink);
            }
            last = &point;
        }
    }
    void ring(Point centre, float radius, float width = pen) const {
        canvas.curve(arc(centre, radius, -10, 365), width, ink);
    }
    /// `way` is 1 for the right, and -1 for the left.
    void arrow(float way) const {
        path({{-7 * way, 0}, {7 * way, 0}});
        path({{way, -6}, {7 * way, 0}, {way, 6}});
    }
};

void draw_gear_sign(const Pen& with) {
    with.ring({}, 5, 4);
    for (int tooth = 0; tooth < 8; ++tooth) {
        with.canvas.line(towards({}, real(tooth) * 45, 5), towards({}, real(tooth) * 45, 9.5F),
                         3.6F, with.ink);
    }
}

void draw_globe(const Pen& with) {
    with.ring({}, 8.5F, 1.6F);
    with.path({{-7.5F, -3}, {7.5F, -3}}, 1.4F);
    with.path({{-7.5F, 3}, {7.5F, 3}}, 1.4F);
    for (const float side : {-8.F, 8.F}) {
        with.canvas.curve(bowed({0, -8.5F}, {side, 0}, {0, 8.5F}), 1.4F, with.ink);
    }
}

} // namespace

void draw_pictogram(Canvas& canvas, Rect area, Pictogram pictogram, Colour ink) {
    const Canvas::Zoom zoom(canvas, area, Rect::around({}, 21, 21));
    const Pen with{canvas, ink};
    switch (pictogram) {
    case Pictogram::none:
        return;
    case Pictogram::tick:
        return with.path({{-7, 1}, {-2, 6}, {8, -6}}, 3);
    case Pictogram::cross:
        with.path({{-6, -6}, {6, 6}}, 3);
        return with.path({{6, -6}, {-6, 6}}, 3);
    case Pictogram::undo:
        canvas.curve(arc({2, 2}, 5.5F, -5, 185), pen, ink);
        with.path({{2, 7.5F}, {-3, 7.5F}});
        with.path({{2, -3.5F}, {-7, -3.5F}});
        return with.path({{-3, -7.5F}, {-7, -3.5F}, {-3, 0.5F}});
    case Pictogram::restart:
        canvas.curve(arc({0, 1}, 7, 70, 365), pen, ink);
        return canvas.polygon({{0, -10}, {6, -6}, {0, -2}}, ink);
    case Pictogram::back:
        return with.arrow(-1);
    case Pictogram::next:
        return with.arrow(1);
    case Pictogram::pencil:
        canvas.line({-3.4F, 3.4F}, {4, -4}, 5.4F, ink);
        canvas.line({5, -5}, {7.4F, -7.4F}, 5.4F, ink);
        return canvas.polygon({{-6.2F, 2.4F}, {-2.4F, 6.2F}, {-8.6F, 8.6F}}, ink);
    case Pictogram::question:
        canvas.curve(arc({0, -3.6F}, 4.6F, -85, 182), 2.8F, ink);
        with.path({{0, 1}, {0, 3}}, 2.8F);
        return canvas.disc({0, 7.8F}, 1.8F, ink);
    case Pictogram::gear:
        return draw_gear_sign(with);
    case Pictogram::magnifier:
        with.ring({-2, -2}, 6);
        return with.path({{3, 3}, {8, 8}}, 3.2F);
    case Pictogram::book:
        canvas.polygon({{-0.9F, -5}, {-9.5F, -7.5F}, {-9.5F, 5.5F}, {-0.9F, 8}}, ink);
        return canvas.polygon({{0.9F, -5}, {9.5F, -7.5F}, {9.5F, 5.5F}, {0.9F, 8}}, ink);
    case Pictogram::letters:
        with.path({{-9, 7}, {-6.2F, -1}, {-3.4F, 7}, {-4.2F, 4.6F}, {-8.2F, 4.6F}}, 1.5F);
        return with.path({{-1, 7}, {4, -8}, {9, 7}, {7.5F, 2.6F}, {0.5F, 2.6F}}, 2);
    case Pictogram::down:
        with.path({{0, -8}, {0, 3}});
        with.path({{-5, -2}, {0, 3}, {5, -2}});
        return with.path({{-8, 8}, {8, 8}});
    case Pictogram::globe:
        return draw_globe(with);
    case Pictogram::camera:
        with.path({{-9, -5},
                   {-4, -5},
                   {-3, -7.5F},
                   {3, -7.5F},
                   {4, -5},
                   {9, -5},
                   {9, 7},
                   {-9, 7},
                   {-9, -5}},
                  1.8F);
        return with.ring({0, 0.8F}, 3.4F, 1.8F);
    case Pictogram::person:
        canvas.disc({0, -4.5F}, 4.2F, ink);
        return canvas.polygon(arc({0, 9}, 8, -90, 90), ink);
    }
}

} // namespace mark1::ui
