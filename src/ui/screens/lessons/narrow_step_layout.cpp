#include "mark1/ui/screens/lessons/figures.hpp"
#include "mark1/ui/screens/lessons/step_layout.hpp"

// A step in an upright window: the words above, and the stage below, under the thumb. If that would
// leave too little for the figures, the text comes first, and a key swaps it for the controls.

namespace mark1::ui {
namespace {

constexpr float row_pitch = theme::finger + theme::narrow_gap;

constexpr TextStyle step_text = theme::lesson_text.sized(18).announced();
constexpr TextStyle arithmetic_text = theme::strong_label.sized(15);
constexpr float arithmetic_pitch = 19;

/// Errs towards one too many, since words do not fill their lines.
float lines_for(const Canvas& canvas, const Message& words, TextStyle style, float width) {
    const float lines = canvas.width_of(words, style) / width;
    return lines <= 1 ? 1 : std::ceil(lines * 1.07F);
}

/// How the sliders and buttons are stacked. Where they would crowd the figures out, keys choose one
/// slider at a time, and the buttons come in pages.
class ControlRows {
public:
    /// `room` is the height that they should stay within.
    ControlRows(const StepSurface& surface, const Stage& stage, float room)
        : surface_(surface), sliders_(stage.sliders), buttons_(buttons_of(surface, stage)) {
        const bool wordy = std::ranges::any_of(buttons_, [&](const Button& button) {
            return surface.canvas.width_of(button.label, theme::key) > 150;
        });
        columns_ = wordy ? 3 : 4;
        button_rows_ = (size_of(buttons_) + columns_ - 1) / columns_;
        one_slider_ = sliders_.size() > 2 && height() > room;
        while (button_rows_ > 2 && height() > room) {
            --button_rows_;
        }
    }

    [[nodiscard]] float height() const {
        return row_pitch * real((one_slider_ ? 2 : size_of(sliders_)) + button_rows_);
    }

    void draw(Rect area) const {
        const auto next_row = [&] { return area.cut_top(theme::finger, theme::narrow_gap); };
        area.cut_top(theme::narrow_gap);
        if (one_slider_) {
            draw_slider_keys(next_row());
            draw_slider(surface_, next_row(),
                        sliders_[surface_.narrow_view.slider % size_of(sliders_)]);
        } else {
            for (const Slider& slider : sliders_) {
                draw_slider(surface_, next_row(), slider);
            }
        }
        if (button_rows_ > 0) {
            draw_button_page(area);
        }
    }

private:
    void draw_slider_keys(Rect row) const {
        NarrowStepView& view = surface_.narrow_view;
        constexpr TextStyle style = theme::key.sized(12);
        // Each key is as wide as its name needs, and they share the rest.
        const auto needed = [&](const Slider& slider) {
            return std::clamp(surface_.canvas.width_of(slider.name, style) + 12, theme::finger,
                              84.F);
        };
        float spare = row.width + 3;
        for (const Slider& slider : sliders_) {
            spare -= needed(slider) + 3;
        }
        for (int place = 0; place < size_of(sliders_); ++place) {
            key(surface_, "choose " + sliders_[place].id,
                row.cut_left(needed(sliders_[place]) + spare / real(sliders_.size()), 3),
                sliders_[place].name, [&view, place] { view.slider = place; },
                {.lit = view.slider == place, .text = style});
        }
    }

    void draw_button_page(Rect area) const {
        const int count = size_of(buttons_);
        if (count <= columns_ * button_rows_) {
            draw_buttons(
                surface_,
                {area, (count + button_rows_ - 1) / button_rows_, button_rows_, theme::narrow_gap},
                buttons_);
            return;
        }
        const Grid places{area, columns_, button_rows_, theme::narrow_gap};
        const int per_page = columns_ * button_rows_ - 1;
        int& page = surface_.narrow_view.button_page;
        const int first = page % ((count + per_page - 1) / per_page) * per_page;
        draw_buttons(
            surface_, places,
            {buttons_.begin() + first, buttons_.begin() + std::min(count, first + per_page)});
        key(surface_, "more buttons", places[per_page], message("More…"), [&page] { ++page; });
    }

    const StepSurface& surface_;
    const std::vector<Slider>& sliders_;
    std::vector<Button> buttons_;
    int columns_ = 1;
    int button_rows_ = 0;
    bool one_slider_ = false;
};

float least_figure_height(const Stage& stage) {
    if (stage.tour) {
        return 480;
    }
    const auto is_grid = [](const Figure& figure) {
        return !std::holds_alternative<Plot>(figure) &&
               !std::holds_alternative<HistoryPage>(figure);
    };
    if (stage.figures.size() > 3) {
        return 280;
    }
    // Squares in a row are no higher than their share of the width.
    return stage.figures.size() > 1 && std::ranges::all_of(stage.figures, is_grid) ? 190 : 250;
}

/// Takes its room off the bottom of `area`. A long line is wrapped.
void draw_wrapped_arithmetic(Canvas& canvas, Rect& area, const Stage& stage) {
    const auto height_of = [&](const Message& line) {
        return arithmetic_pitch *
               lines_for(canvas, line, arithmetic_text.sized(13), area.width - 8);
    };
    float needed = 0;
    for (const Message& line : stage.arithmetic) {
        needed += height_of(line);
    }
    const Rect board = area.cut_bottom(
        std::max(needed, arithmetic_pitch * real(stage.most_lines)) + 6, theme::narrow_gap + 2);
    well(canvas, board, theme::paper);
    Rect lines = Rect::around(board.centre(), board.width - 8, needed);
    for (const Message& line : stage.arithmetic) {
        canvas.text(lines.cut_top(height_of(line)), line, arithmetic_text);
    }
}

/// The least width at which it can be read.
float least_width(const Figure& figure) {
    const auto* grid = std::get_if<CellGrid>(&figure);
    return grid != nullptr && grid->is_table ? 54 * real(grid->columns) : 100;
}

/// The rows and columns that make the figures largest.
std::vector<Rect> figure_places(Rect area, const std::vector<Figure>& figures) {
    const auto side = [](const Grid& grid) { return std::min(grid[0].width, grid[0].height - 30); };
    Grid best{area, 1, size_of(figures), 6};
    for (int columns = 2; columns <= std::min(3, size_of(figures)); ++columns) {
        const Grid grid{area, columns, (size_of(figures) + columns - 1) / columns, 6};
        // Figures that are not square lose little by being wide.
        best = side(grid) > side(best) * 1.15F ? grid : best;
    }
    std::vector<Rect> places;
    places.reserve(figures.size());
    for (int place = 0; place < size_of(figures); ++place) {
        places.push_back(best[place]);
    }
    if (best.columns == 2 && figures.size() == 3) {
        places[2] = places[2].joined(best[3]);
    }
    // A table takes what it lacks from the figure before it.
    if (best.columns == 2 && best.rows == 1) {
        const float lacking = std::max(0.F, least_width(figures[1]) - places[1].width);
        places[0].width -= lacking;
        places[1] = places[1].joined(places[1].moved({-lacking, 0}));
    }
    return places;
}

void draw_narrow_stage(const StepSurface& surface, Rect area, const Stage& stage,
                       bool with_controls) {
    if (!stage.tour) {
        plate(surface.canvas, area);
        area = area.inset(theme::narrow_padding);
        if (!stage.arithmetic.empty()) {
            draw_wrapped_arithmetic(surface.canvas, area, stage);
        }
        well(surface.canvas, area);
        area = area.inset(theme::narrow_gap);
    }
    const ControlRows controls(surface, stage, area.height - least_figure_height(stage));
    const Rect controls_area = area.cut_bottom(with_controls ? controls.height() : 0);
    if (stage.tour) {
        draw_tour(surface, area, *stage.tour);
    } else {
        const std::vector<Rect> places = figure_places(area, stage.figures);
        for (int place = 0; place < size_of(places); ++place) {
            draw_figure_of(surface, places[place], stage, place);
        }
    }
    if (with_controls) {
        controls.draw(controls_area);
    }
}

} // namespace

void draw_narrow_step(const StepSurface& surface, Rect area, const LessonPlayer& player) {
    Canvas& canvas = surface.canvas;
    const Stage& stage = player.stage();
    const LessonStep& step = player.step();
    constexpr float swap_width = 84;
    const float width = area.width - 2 * theme::narrow_padding;
    const float text_height = 20 * lines_for(canvas, step.text, step_text, width - 4) + 2;
    const float controls_height = ControlRows(surface, stage, area.height).height();
    const float margins = stage.tour ? 80 : 110 + arithmetic_pitch * real(stage.most_lines);
    // Room for the hint is kept, so that asking for it never hides the text.
    constexpr float usual_hint_height = 30;
    const bool in_turn = area.height - text_height - margins - controls_height - usual_hint_height <
                         least_figure_height(stage);
    const bool reading =
        in_turn && surface.narrow_view.reading && !surface.tour_view.has_page_open();
    const bool with_text = reading || !in_turn;

    const float goal_width = width - 2 * theme::gap - (in_turn ? swap_width + 6 : 0);
    const float goal_height =
        25 + 19.5F * lines_for(canvas, step.goal, theme::lesson_text.sized(17), goal_width);
    const float hint_height =
        player.hint_shown() && !reading
            ? 4 + 18.5F * lines_for(canvas, step.hint, theme::label, width - 2 * theme::gap)
            : 0;
    Rect words =
        area.cut_top((with_text ? text_height + 4 : 0) + goal_height +
                         (hint_height > 0 ? hint_height + 6 : 0) + 2 * theme::narrow_padding,
                     theme::narrow_gap);
    draw_narrow_stage(surface, area, stage, !reading);
    plate(canvas, words);
    words = words.inset(theme::narrow_padding);
    if (with_text) {
        canvas.text(words.cut_top(text_height, 4).inset(2, 0), step.text, step_text);
    }
    if (hint_height > 0) {
        draw_hint(canvas, words.cut_bottom(hint_height, 6), step);
    }
    if (in_turn) {
        key(surface, "text or controls", words.cut_right(swap_width, 6),
            reading ? message("Try it") : message("Read again"),
            [&flag = surface.narrow_view.reading, &view = surface.tour_view, reading] {
                flag = !reading;
                view = {};
            },
            {.lit = reading});
    }
    draw_goal(canvas, words, step, player.reached());
}

} // namespace mark1::ui
