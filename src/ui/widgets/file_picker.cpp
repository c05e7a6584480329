#include "mark1/ui/widgets/file_picker.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"
#include "mark1/ui/widgets/dialogs.hpp"
#include "mark1/ui/widgets/text_field.hpp"

namespace mark1::ui {
namespace {

void draw_icon(Canvas& canvas, Rect area, bool is_folder) {
    if (is_folder) {
        const Rect cover = Rect::around(area.centre() + Point{0, 1}, 20, 14);
        canvas.box({cover.x, cover.y - 3, 9, 6}, 1.5F, theme::lit_key_bottom);
        canvas.box(cover, 2, theme::lit_key_top, theme::lit_key_bottom);
        return;
    }
    const Rect sheet = Rect::around(area.centre(), 14, 18);
    canvas.box(sheet, 1.5F, theme::paper);
    for (const float share : {0.3F, 0.5F, 0.7F}) {
        canvas.box(Rect::around(sheet.at({0.5F, share}), 8, 1), 0, theme::soft_print);
    }
}

void draw_entries(Surface surface, const Grid& places, int page, FilePicker& picker,
                  const Action& accept) {
    const int per_page = places.columns * places.rows;
    for (int place = 0; place < std::min(per_page, size_of(picker.entries()) - page * per_page);
         ++place) {
        const FilePicker::Entry& entry = picker.entries()[page * per_page + place];
        Rect row = places[place % places.rows * places.columns + place / places.rows];
        const bool chosen = !entry.is_folder && entry.name == picker.name;
        if (chosen) {
            surface.canvas.box(row, 4, theme::neon);
            surface.canvas.box(row.inset(1.5F), 3, theme::key_bottom);
        }
        // A second touch on a file takes it, as a double click does elsewhere.
        add_button(
            surface.controls, "entry " + std::to_string(place), row,
            chosen ? accept : [&picker, entry] { picker.touch(entry); });
        draw_icon(surface.canvas, row.cut_left(36), entry.is_folder);
        surface.canvas.text(row.inset(2, 0), verbatim(entry.name), theme::body);
    }
}

} // namespace

void file_picker(Surface surface, Rect area, FilePicker& picker, const Message& accept_label,
                 const Action& accept) {
    const bool narrow = surface.canvas.narrow();
    Rect top = area.cut_top(surface.canvas.key_size(38), theme::gap + 2);
    key(surface, "up", top.cut_left(84, 6), message("↑ Up"),
        [&picker] { picker.enter(picker.folder().parent_path()); });
    key(surface, "home", top.cut_left(84, narrow ? 0 : theme::padding), message("Home"),
        [&picker] { picker.enter(home_folder()); });
    Rect bottom = area.cut_bottom(theme::key_height + 2, theme::gap + 4);

    const Rect folder_line = narrow ? area.cut_top(theme::line_height, 4) : Rect{};
    const Rect list = area.inset(theme::gap);
    const Grid places{list, narrow ? 1 : 3,
                      narrow ? static_cast<int>(list.height / (theme::finger + 2)) : 10, 2};
    const int per_page = places.columns * places.rows;
    const int page = pager(surface, top.cut_right(170, theme::gap), picker.page,
                           (size_of(picker.entries()) + per_page - 1) / per_page, theme::label);
    const TextStyle style = theme::strong_label.left();
    top = narrow ? folder_line : top;
    surface.canvas.text(
        top, tail_that_fits(surface.canvas, picker.folder().string(), top.width, style), style);
    well(surface.canvas, area);
    draw_entries(surface, places, page, picker, accept);
    if (picker.entries().empty()) {
        surface.canvas.text(
            area.inset(40),
            picker.trouble().value_or(message("There is nothing of that kind in this folder.")),
            theme::label.sized(17).in(theme::soft_chalk));
    }

    const Action type_name = [&controls = surface.controls, &picker, accept] {
        constexpr std::size_t longest_path = 1000;
        const auto done = [&picker, accept](const std::string& text, bool entered) {
            // A name that is not UTF-8 would not survive the field.
            picker.name = text == to_utf8(to_code_points(picker.name)) ? picker.name : text;
            if (entered) {
                accept();
            }
        };
        controls.begin_typing({.id = "file name",
                               .letters = to_code_points(picker.name),
                               .longest = longest_path,
                               .done = done,
                               .fills_dialog = true,
                               .passes_paste = true,
                               .takes_any_letter = true});
    };
    const Rect accept_key = bottom.cut_right(narrow ? 110 : 190, theme::gap);
    surface.canvas.text(bottom.cut_left(narrow ? 50 : 70), message("Name"), style);
    if (surface.controls.typing() == nullptr && !surface.controls.has_focus()) {
        type_name();
    }
    text_field(surface, "file name", bottom, picker.name, type_name);
    key(surface, "accept", accept_key, accept_label, accept, {.lit = true});
}

} // namespace mark1::ui
