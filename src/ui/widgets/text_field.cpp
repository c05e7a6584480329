#include "mark1/ui/widgets/text_field.hpp"

#include "mark1/files/text.hpp"

namespace mark1::ui {

Message tail_that_fits(const Canvas& canvas, const std::string& text, float width,
                       TextStyle style) {
    std::u32string letters = to_code_points(text);
    while (letters.size() > 2 && canvas.width_of(verbatim(to_utf8(letters)), style) > width) {
        letters.erase(0, 1 + letters.size() / 16).front() = U'…';
    }
    return verbatim(to_utf8(letters));
}

void text_field(Surface surface, const std::string& id, Rect area, const std::string& text,
                Action begin, TextStyle style) {
    Canvas& canvas = surface.canvas;
    const TextEntry* entry = surface.controls.typing();
    const bool typing = entry != nullptr && entry->id == id;
    canvas.box(area, theme::corner, typing ? theme::neon : theme::rim);
    canvas.box(area.inset(typing ? 3 : 1), theme::corner - 2, theme::paper);
    Control& field = add_button(surface.controls, id, area, std::move(begin));
    field.role = Role::field;
    field.label = typing ? to_utf8(entry->letters) : text;
    field.lit = typing;
    area = area.inset(theme::gap, 0);
    const Rect written =
        canvas.text(area,
                    typing ? tail_that_fits(canvas, to_utf8(entry->letters), area.width, style)
                           : verbatim(text),
                    style);
    if (typing && entry->selected && !entry->letters.empty()) {
        canvas.box(written.inset(-2, -5), 2, theme::neon.faded(0.35F));
    } else if (typing) {
        canvas.box(Rect{written.right() + 1, written.y, 2, written.height}.inset(0, -4), 0,
                   theme::needle);
    }
}

} // namespace mark1::ui
