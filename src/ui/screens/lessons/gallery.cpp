#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/illustrations.hpp"

namespace mark1::ui {
namespace {

struct ItemPainter {
    const FigureArea& figure_area;
    Rect area;
    Canvas& canvas = figure_area.canvas;
    Grid cells{area, Retina::side, Retina::side};

    void operator()(std::monostate /*face_down*/) const {
        canvas.box(area, 3, theme::key_top, theme::key_bottom);
        const Canvas::Zoom zoom(canvas, area, {0, 0, 100, 100});
        canvas.text({0, 0, 100, 100}, verbatim("?"),
                    theme::big_key.sized(44).in(theme::soft_chalk));
    }
    void operator()(const Card& card) const {
        canvas.box(area, 3, theme::board);
        figure_area.pictures.draw_thumbnail(canvas, area.inset(area.width / 24), card,
                                            theme::chalk);
    }
    void operator()(const Retina& retina) const {
        canvas.box(area, 0, theme::rule);
        for (int cell = 0; cell < Retina::cells; ++cell) {
            // A run of lit cells is one box.
            const int first = cell;
            while (retina.lit(cell) && (cell + 1) % Retina::side != 0 && retina.lit(cell + 1)) {
                ++cell;
            }
            if (retina.lit(first)) {
                canvas.box(cells[first].joined(cells[cell]), 0, theme::glow);
            }
        }
    }
    void operator()(const Illustration& illustration) const {
        draw_illustration(canvas, area, illustration);
    }
    void operator()(const LampWires& wires) const {
        canvas.box(area, 3, theme::board);
        if (wires.under) {
            figure_area.pictures.draw_thumbnail(canvas, area, *wires.under, theme::rim);
        }
        const Point lamp = area.at({0.9F, 0.9F});
        const auto draw_wire = [&](int cell, Colour colour, float strength) {
            canvas.line(cells[cell].centre(), lamp, 1.2F, colour.faded(strength));
            canvas.sprite(sprites::disc, cells[cell].centre(), area.width / 30, colour);
        };
        // Many cords would hide the card.
        const float strength = std::min(0.5F, 3.F / real(std::max(wires.unit.wires(), 1)));
        for (const bool excites : {true, false}) {
            for (const int cell : excites ? wires.unit.excitatory : wires.unit.inhibitory) {
                draw_wire(cell, excites ? theme::positive : theme::negative, strength);
            }
        }
        for (int cell = 0; cell < Retina::cells && wires.before; ++cell) {
            if (wires.unit.hears(cell) != wires.before->hears(cell)) {
                draw_wire(cell, theme::moved_wire(wires.unit.hears(cell)), 1);
            }
        }
        canvas.sprite(sprites::neon, lamp, area.width / 9);
    }
};

struct GalleryPlan {
    Grid cells;
    float side = 0;
    float caption_height = 0;
};

GalleryPlan plan_gallery(const Canvas& canvas, Rect area, const Gallery& gallery, TextStyle style) {
    const int places = std::max(size_of(gallery.items), gallery.least_places);
    const float gap = canvas.narrow() ? 4 : 10;
    float widest = 0;
    for (const Gallery::Item& item : gallery.items) {
        widest = std::max(widest, canvas.width_of(item.caption, style));
    }
    GalleryPlan best;
    float best_score = -1;
    for (int columns = 1; columns <= places; ++columns) {
        const int rows = (places + columns - 1) / columns;
        const Rect cell = Grid{area, columns, rows, gap}[0];
        const float caption = std::ceil(widest / cell.width) * (canvas.narrow() ? 16.F : 26.F) +
                              (widest > 0 ? 2.F : 0.F);
        const float side = std::max(4.F, std::min(cell.width, cell.height - caption));
        // Full rows look tidier, and a caption should keep its words whole.
        const float score =
            side * (places % columns == 0 ? 1.2F : 1) * (widest > 2 * cell.width ? 0.6F : 1);
        if (score > best_score) {
            const float width = std::min(cell.width, std::max(side * 1.1F, widest + gap));
            best = {{Rect::around(area.centre(), real(columns) * (width + gap) - gap,
                                  real(rows) * (side + caption + gap) - gap),
                     columns, rows, gap},
                    side,
                    caption};
            best_score = score;
        }
    }
    return best;
}

void draw_estimate(Canvas& canvas, Rect area, const Estimates::Case& shown, double longest) {
    const bool narrow = canvas.narrow();
    const Rect picture =
        area.cut_left(std::min(area.height, area.width * 0.36F), narrow ? 5 : 12).fit();
    draw_illustration(canvas, picture, shown.picture);
    draw_verdict(canvas, picture.at({0.96F, 0.1F}), narrow ? 8 : 13,
                 verdict_of(shown.truth == shown.estimate));
    const Grid rows{
        Rect::around(area.centre(), area.width, std::min(area.height, narrow ? 52.F : 76.F)), 1, 2};
    for (const bool truth : {true, false}) {
        Rect row = rows[truth ? 0 : 1];
        const double value = truth ? shown.truth : shown.estimate;
        const Colour colour = truth ? theme::chalk : theme::lit_key_top;
        const Rect words = narrow ? row.cut_top(row.height - 6) : row.cut_left(165, 6);
        canvas.text(words,
                    truth ? message("really {1}", decimal(value))
                          : message("it says {1}", decimal(value)),
                    type_of_size(canvas, theme::lesson_label, 20, 12).left().in(colour));
        const Rect track = Rect::around(row.centre(), row.width, narrow ? 4 : 14);
        canvas.box(Rect(track).cut_left(track.width * real(std::clamp(value / longest, 0.0, 1.0))),
                   2, colour);
    }
}

} // namespace

void draw_figure(const FigureArea& figure_area, const Gallery& gallery) {
    Canvas& canvas = figure_area.canvas;
    const TextStyle style = type_of_size(canvas, theme::lesson_label, 20, 12);
    const GalleryPlan plan =
        plan_gallery(canvas, figure_area.under_title(gallery.title), gallery, style);
    for (int place = 0; place < size_of(gallery.items); ++place) {
        const Gallery::Item& item = gallery.items[place];
        Rect cell = plan.cells[place];
        const Rect picture = cell.cut_top(plan.side, 2).fit();
        std::visit(ItemPainter{figure_area, picture}, item.picture);
        if (item.picked) {
            outline(canvas, picture.inset(1), 3, theme::neon);
        }
        const float radius = std::clamp(plan.side * 0.14F, 6.F, 16.F);
        draw_verdict(canvas, picture.inset(radius * 0.6F).at({1, 0}), radius, item.verdict);
        if (!item.caption.empty()) {
            canvas.text(cell, item.caption, style.in(item.picked ? theme::glow : theme::chalk),
                        Hang::from_top);
        }
    }
    figure_area.add_cells(plan.cells, size_of(gallery.items), gallery.touch);
}

void draw_figure(const FigureArea& figure_area, const Estimates& estimates) {
    Canvas& canvas = figure_area.canvas;
    const int columns = canvas.narrow() ? 2 : 1;
    const Grid rows{figure_area.under_title(estimates.title), columns,
                    size_of(estimates.cases) / columns, 3};
    const double longest =
        1.3 * std::ranges::max(estimates.cases, {}, &Estimates::Case::truth).truth;
    for (int place = 0; place < size_of(estimates.cases); ++place) {
        if (place == estimates.picked) {
            canvas.box(rows[place], 5, theme::rule);
        }
        draw_estimate(canvas, rows[place].inset(3), estimates.cases[place], longest);
    }
    figure_area.add_cells(rows, size_of(estimates.cases), estimates.touch);
}

} // namespace mark1::ui
