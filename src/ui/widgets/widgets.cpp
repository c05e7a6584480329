#include "mark1/ui/widgets/widgets.hpp"

#include "mark1/support/size_of.hpp"
#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui {
namespace {

void explain_refusal(Canvas& canvas, Rect field) {
    const Message cause = message("This program's fonts do not have that letter. Try another.");
    const Rect window = canvas.bounds().inset(theme::gap);
    const float width =
        std::min(canvas.width_of(cause, theme::body) + 2 * theme::padding, window.width);
    constexpr float height = 34;
    const bool below = field.bottom() + height < window.bottom();
    const Rect note{std::min(field.x, window.right() - width),
                    below ? field.bottom() + 4 : field.y - height - 4, width, height};
    canvas.box(note.inset(-1.5F), theme::corner, theme::neon);
    canvas.box(note, theme::corner - 1, theme::well);
    canvas.text(note.inset(theme::padding - 2, 0), cause, theme::body);
}

} // namespace

Control& add_button(Controls& controls, std::string id, Rect area, Action action) {
    return controls.add({.id = std::move(id),
                         .area = area,
                         .press = [action = std::move(action)](Point) { action(); },
                         .role = Role::key});
}

std::pair<Rect, Colour> blank_key(Surface surface, std::string id, Rect area, Action action,
                                  KeyLook look) {
    Canvas& canvas = surface.canvas;
    const bool held = look.shows_press && surface.controls.is_held(id);
    const Rect face = area.moved({0, held ? 1.5F : 0}).inset(1);
    canvas.box(area.moved({0, 1.5F}), theme::corner, theme::black.faded(0.35F));
    canvas.box(face.inset(-1), theme::corner, theme::well);
    const Colour top = look.lit ? canvas.accent_top : theme::key_top;
    const Colour bottom = look.lit ? canvas.accent_bottom : theme::key_bottom;
    canvas.box(face, theme::corner - 1, held || !look.enabled ? bottom : top, bottom);
    Control& control = add_button(surface.controls, std::move(id), area, std::move(action));
    control.lit = look.lit;
    control.enabled = look.enabled;
    if (!look.enabled) {
        return {face, theme::soft_chalk.faded(0.6F)};
    }
    return {face, look.lit ? theme::print : theme::chalk};
}

void key(Surface surface, std::string id, Rect area, const Message& label, Action action,
         KeyLook look) {
    const auto [face, colour] = blank_key(surface, std::move(id), area, std::move(action), look);
    surface.canvas.text(face.inset(5, 0), label, look.text.in(colour));
}

void language_key(Surface surface, Rect area, std::string& language) {
    key(surface, "language", area, verbatim(surface.canvas.catalogue().language_name()),
        [&language] {
            const auto all = Catalogue::languages();
            language = all[(std::ranges::find(all, language) - all.begin() + 1) % size_of(all)];
        });
}

void full_screen_key(Surface surface, Rect& bar, const Action& toggle) {
    if (!toggle || surface.canvas.narrow()) {
        return;
    }
    const auto [face, ink] =
        blank_key(surface, "full screen", bar.cut_right(42, 6).inset(0, 12), toggle);
    surface.controls.last().label = surface.canvas.translated(message("Full screen"));
    for (int corner = 0; corner < 4; ++corner) {
        const Point tip = Rect::around(face.centre(), 18, 16).at(corners[corner]);
        const Point inwards = (Point{0.5F, 0.5F} - corners[corner]) * 12;
        surface.canvas.line(tip, tip + Point{inwards.x, 0}, 2, ink);
        surface.canvas.line(tip, tip + Point{0, inwards.y}, 2, ink);
    }
}

void remove_key(Surface surface, std::string id, Point centre, Action action) {
    constexpr float radius = 10;
    const float side = surface.canvas.key_size(3 * radius);
    centre = surface.canvas.snapped(centre);
    surface.canvas.sprite(sprites::disc, centre, radius, theme::rim);
    cross(surface.canvas, centre, radius / 2, theme::chalk);
    add_button(surface.controls, std::move(id), Rect::around(centre, side, side), std::move(action))
        .label = surface.canvas.translated(message("Remove"));
}

void stepper(Surface surface, const std::string& id, Rect area, const Message& reading,
             const std::function<void(int)>& step, StepperLook look) {
    const float width = surface.canvas.key_size(std::min(area.height, area.width / 5.5F));
    key(surface, id + " down", area.cut_left(width, 2), verbatim(look.arrows ? "←" : "−"),
        [step] { step(-1); }, {.enabled = look.can_lower});
    key(surface, id + " up", area.cut_right(width, 2), verbatim(look.arrows ? "→" : "+"),
        [step] { step(1); }, {.enabled = look.can_raise});
    surface.canvas.box(area, 4, theme::board);
    surface.canvas.text(area.inset(2, 0), reading, theme::key.in(theme::glow));
}

void add_switch(Surface surface, std::string id, Rect area, const Message& label, bool on,
                Action action) {
    Control& control = add_button(surface.controls, std::move(id), area, std::move(action));
    control.role = Role::on_off_switch;
    control.label = surface.canvas.translated(label);
    control.lit = on;
}

void slide(Canvas& canvas, Rect area, bool on) {
    Rect track = Rect::around(area.centre(), 56, 26);
    canvas.box(track.inset(-1), track.height, theme::rim);
    canvas.box(track, track.height, on ? theme::lit_key_bottom : theme::well,
               on ? theme::lit_key_top : theme::board);
    const Rect thumb = on ? track.cut_right(track.height) : track.cut_left(track.height);
    canvas.sprite(sprites::disc, thumb.centre(), 10, on ? theme::print : theme::soft_chalk);
    canvas.text(track.moved({on ? 2.F : -2.F, -1}), on ? message("on") : message("off"),
                theme::key.sized(13).in(on ? theme::print : theme::chalk));
}

void labelled_switch(Surface surface, std::string id, Rect area, const Message& label, bool on,
                     Action action, TextStyle style) {
    add_switch(surface, std::move(id), area, label, on, std::move(action));
    slide(surface.canvas, area.cut_left(60, theme::gap), on);
    surface.canvas.text(area, label, style);
}

void show_focus(Surface surface) {
    if (const TextEntry* entry = surface.controls.typing(); entry != nullptr && entry->refused) {
        if (const Control* field = surface.controls.find(entry->id)) {
            explain_refusal(surface.canvas, field->area);
        }
    }
    const Control* control = surface.controls.focused();
    if (control == nullptr) {
        return;
    }
    outline(surface.canvas, control->area.inset(-3), 5, theme::black);
    outline(surface.canvas, control->area.inset(-3), 2, theme::white);
    if (const auto cursor = surface.controls.cursor()) {
        surface.canvas.sprite(sprites::ring, *cursor, 12, theme::black);
        surface.canvas.sprite(sprites::ring, *cursor, 10, theme::white);
    }
}

} // namespace mark1::ui
