#include "mark1/ui/screens/lessons/step_controls.hpp"

#include "mark1/files/text.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

namespace mark1::ui {
namespace {

constexpr float row_pitch = theme::finger + theme::narrow_gap;
constexpr int most_in_a_wide_row = 8;
constexpr float widest_key = 300;
constexpr float slider_share = 1.35F;

/// A name, a value that can be typed, and a track between a minus and a plus key.
void draw_slider(Surface surface, Rect area, const Slider& slider) {
    Canvas& canvas = surface.canvas;
    // A narrow window has all of it in one row.
    const bool narrow = canvas.narrow();
    Rect top = narrow ? area.cut_left(158, 4) : area.cut_top(30, 3);
    const std::string shown = canvas.translated(verbatim(decimal(slider.value)));
    const std::string field = slider.id + " value";
    text_field(
        surface, field, top.cut_right(narrow ? 54 : 70, narrow ? 3 : 6), shown,
        [&controls = surface.controls, field, shown, slider] {
            controls.begin_typing({field, to_code_points(shown), 8,
                                   [slider](const std::string& typed, bool /*entered*/) {
                                       slider.move_to_typed(typed);
                                   }});
        },
        theme::lesson_label.in(theme::print));
    canvas.text(top, slider.name,
                theme::lesson_label.sized(narrow ? 14 : 20).in(theme::print).left());

    key(surface, slider.id + " down", area.cut_left(canvas.key_size(42)), verbatim("−"),
        [slider] { slider.move_by(-1); }, {.text = theme::big_key});
    const Rect plus = area.cut_right(canvas.key_size(42));
    const Rect track = area.inset(slider_end_margin, 0);
    canvas.box(Rect::around(track.centre(), track.width + 6, 6), 3, theme::soft_print);
    const Point thumb = track.at({real(slider.share()), 0.5F});
    canvas.sprite(sprites::disc, thumb, 15, theme::print);
    canvas.sprite(sprites::disc, thumb, 13, theme::lit_key_bottom);
    const auto slide_to = [slider, track](Point at) { slider.move_to_share(track.share_of(at).x); };
    surface.controls.add({.id = slider.id,
                          .area = area,
                          .press = slide_to,
                          .drag = slide_to,
                          .takes_focus = false,
                          .label = canvas.translated(slider.name)});
    key(surface, slider.id + " up", plus, verbatim("+"), [slider] { slider.move_by(1); },
        {.text = theme::big_key});
}

} // namespace

void draw_buttons(Surface surface, const Grid& grid, const std::vector<Button>& buttons) {
    for (int place = 0; place < size_of(buttons); ++place) {
        const Button& button = buttons[place];
        key(surface, button.id, grid[place], button.label, button.press,
            {.lit = button.lit,
             .text = surface.canvas.narrow()
                         ? theme::key
                         : theme::big_key.sized(grid[place].width < 180 ? 17 : 23)});
    }
}

StepControls::StepControls(Surface surface, ControlsInView& view, std::vector<Slider> sliders,
                           std::vector<Button> buttons, float room)
    : surface_(surface), view_(view), sliders_(std::move(sliders)), buttons_(std::move(buttons)) {
    const bool narrow = surface.canvas.narrow();
    columns_ = narrow ? 4 - static_cast<int>(buttons_.size() < 7) : most_in_a_wide_row;
    button_rows_ = (size_of(buttons_) + columns_ - 1) / columns_;
    one_slider_ = narrow && sliders_.size() > 2 && height() > room;
    while (narrow && button_rows_ > 2 && height() > room) {
        --button_rows_;
    }
}

float StepControls::height() const {
    if (surface_.canvas.narrow()) {
        return row_pitch * real((one_slider_ ? 2 : size_of(sliders_)) + button_rows_);
    }
    return button_rows_ > 1 ? 88 : 68;
}

float StepControls::width() const {
    return widest_key * (slider_share * real(sliders_.size()) + real(buttons_.size()));
}

void StepControls::draw(Rect area) const {
    if (!surface_.canvas.narrow()) {
        return draw_wide(area);
    }
    const auto next_row = [&] { return area.cut_top(theme::finger, theme::narrow_gap); };
    area.cut_top(theme::narrow_gap);
    if (one_slider_) {
        draw_slider_keys(next_row());
        draw_slider(surface_, next_row(), sliders_[view_.slider % size_of(sliders_)]);
    } else {
        for (const Slider& slider : sliders_) {
            draw_slider(surface_, next_row(), slider);
        }
    }
    if (button_rows_ > 0) {
        draw_button_page(area);
    }
}

void StepControls::draw_wide(Rect area) const {
    if (button_rows_ > 1) {
        return draw_buttons(surface_, {area, columns_, button_rows_, 6}, buttons_);
    }
    constexpr float gap = 14;
    const float unit = widest_key * std::min(1.F, (area.width + gap) / std::max(width(), 1.F));
    for (const Slider& slider : sliders_) {
        draw_slider(surface_, area.cut_left(slider_share * unit - 2 * gap, 2 * gap), slider);
    }
    if (!buttons_.empty()) {
        draw_buttons(surface_,
                     {area.cut_left(unit * real(buttons_.size()) - gap).inset(0, 4),
                      size_of(buttons_), 1, gap},
                     buttons_);
    }
}

void StepControls::draw_slider_keys(Rect row) const {
    constexpr TextStyle style = theme::key.sized(12);
    // Each key is as wide as its name needs, and they share the rest.
    const auto needed = [&](const Slider& slider) {
        return std::clamp(surface_.canvas.width_of(slider.name, style) + 12, theme::finger, 84.F);
    };
    float spare = row.width + 3;
    for (const Slider& slider : sliders_) {
        spare -= needed(slider) + 3;
    }
    for (int place = 0; place < size_of(sliders_); ++place) {
        key(surface_, "choose " + sliders_[place].id,
            row.cut_left(needed(sliders_[place]) + spare / real(sliders_.size()), 3),
            sliders_[place].name, [&view = view_, place] { view.slider = place; },
            {.lit = view_.slider == place, .text = style});
    }
}

void StepControls::draw_button_page(Rect area) const {
    const int count = size_of(buttons_);
    if (count <= columns_ * button_rows_) {
        return draw_buttons(
            surface_,
            {area, (count + button_rows_ - 1) / button_rows_, button_rows_, theme::narrow_gap},
            buttons_);
    }
    const Grid places{area, columns_, button_rows_, theme::narrow_gap};
    const int per_page = columns_ * button_rows_ - 1;
    int& page = view_.button_page;
    const int first = page % ((count + per_page - 1) / per_page) * per_page;
    draw_buttons(surface_, places,
                 {buttons_.begin() + first, buttons_.begin() + std::min(count, first + per_page)});
    key(surface_, "more buttons", places[per_page], message("More…"), [&page] { ++page; });
}

} // namespace mark1::ui
