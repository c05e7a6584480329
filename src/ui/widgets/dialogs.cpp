#include "mark1/ui/widgets/dialogs.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1::ui {
namespace {

/// The end of a path or of what is being typed matters most.
Message tail_that_fits(const Canvas& canvas, const std::string& text, float width,
                       TextStyle style) {
    std::u32string letters = to_letters(text);
    while (letters.size() > 2 && canvas.width_of(verbatim(to_utf8(letters)), style) > width) {
        letters.erase(0, 1 + letters.size() / 16).front() = U'…';
    }
    return verbatim(to_utf8(letters));
}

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

Rect dialog(Surface surface, Point size, const Message& heading, const Message& close_label,
            Action close) {
    Canvas& canvas = surface.canvas;
    surface.controls.clear();
    canvas.box(canvas.bounds(), 0, theme::black.faded(0.72F));
    canvas.begin_overlay();
    Rect sheet =
        Rect::around(canvas.bounds().centre(), size.x, size.y).within(canvas.bounds().inset(6));
    const bool narrow = canvas.narrow();
    plate(canvas, sheet);
    sheet = sheet.inset(narrow ? 12 : 24, 0);
    sheet.cut_bottom(narrow ? 14 : 22);
    Rect top = sheet.cut_top(62);
    key(surface, "close dialog",
        top.cut_right(narrow ? 84 : 110, theme::gap).inset(0, narrow ? 9 : 11), close_label,
        std::move(close));
    canvas.text(top, heading, theme::heading.sized(22));
    return sheet;
}

void report_dialog(Surface surface, const std::vector<Message>& report, bool failed,
                   const Action& close) {
    constexpr int most_shown = 6;
    const int shown = std::min(most_shown, size_of(report));
    const int more = size_of(report) - shown;
    Rect room =
        dialog(surface, {860, 170 + (surface.canvas.narrow() ? 90.F : 56.F) * real(shown)},
               failed ? message("That did not work") : message("What was found in the files"),
               message("Close"), close);
    if (failed || more > 0) {
        surface.canvas.text(room.cut_bottom(theme::line_height, theme::gap),
                            formula("{1}{2}{3}",
                                    more > 0 ? message("And {1} more.", more) : Message{},
                                    failed && more > 0 ? " " : "",
                                    failed ? message("Nothing has been changed.") : Message{}),
                            theme::strong_label.left());
    }
    well(surface.canvas, room);
    for (int place = 0; place < shown; ++place) {
        surface.canvas.text(Grid{room.inset(theme::padding, theme::gap), 1, shown}[place],
                            report[place], theme::body.sized(17));
    }
}

void label_question(Surface surface, const UnclearLabel::Choices& choices,
                    const std::function<void(const std::string& column)>& choose,
                    const Action& close) {
    constexpr int most_rows = 8;
    constexpr float words_height = 70;
    const int columns = (size_of(choices) + most_rows - 1) / most_rows;
    const int rows = (size_of(choices) + columns - 1) / columns;
    Rect room = dialog(surface, {760, 90 + words_height + 56 * real(rows)},
                       message("Which column?"), message("Cancel"), close);
    surface.canvas.text(room.cut_top(words_height, 6),
                        message("Which column says what each row is? Choose the one that the "
                                "machine should learn to answer with."),
                        theme::label.sized(18).left());
    for (int place = 0; place < size_of(choices); ++place) {
        const auto& [column, values] = choices[place];
        key(surface, "label " + std::to_string(place), Grid{room, columns, rows, 6}[place],
            columns == 1 ? message("Column “{1}”: {2}", abridged(column), values)
                         : verbatim(abridged(column)),
            [choose, chosen = column] { choose(chosen); });
    }
}

void notice(Canvas& canvas, const Message& heading, const Message& text) {
    Rect area = canvas.bounds().inset(12, 6).cut_bottom(canvas.narrow() ? 120 : 68);
    area = Rect::around(area.centre(), std::min(area.width, 1100.F), area.height);
    canvas.box(area, theme::corner, theme::fault);
    canvas.box(area.inset(2), theme::corner - 2, theme::well);
    area = area.inset(theme::padding, 4);
    canvas.text(canvas.narrow() ? area.cut_top(30) : area.cut_left(200, theme::gap), heading,
                theme::big_key.in(theme::fault).left());
    canvas.text(area, text, theme::body.sized(18).announced());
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

int pager(Surface surface, Rect area, int& page, int pages, TextStyle style) {
    const int shown = std::clamp(page, 0, std::max(0, pages - 1));
    if (pages > 1) {
        const auto turn_to = [&](int wanted) {
            return [&page, wanted, pages] { page = (wanted + pages) % pages; };
        };
        key(surface, "page back", area.cut_left(44), verbatim("←"), turn_to(shown - 1));
        key(surface, "page on", area.cut_right(44), verbatim("→"), turn_to(shown + 1));
        surface.canvas.text(area.inset(3, 0), message("{1} of {2}", shown + 1, pages), style);
    }
    return shown;
}

void warning_sign(Canvas& canvas, Rect area, const Message& warning) {
    canvas.box(area, 0, theme::needle);
    canvas.text(area.inset(theme::gap, 2), warning,
                theme::key.sized(canvas.narrow() ? 13 : 17).in(theme::white).announced());
}

void progress_bar(Canvas& canvas, Rect area, float share_done) {
    well(canvas, area);
    Rect track = area.inset(3);
    canvas.box(track.cut_left(track.width * std::clamp(share_done, 0.02F, 1.F)), 3,
               theme::lit_key_top, theme::lit_key_bottom);
}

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
            picker.name = text == to_utf8(to_letters(picker.name)) ? picker.name : text;
            if (entered) {
                accept();
            }
        };
        controls.begin_typing({.id = "file name",
                               .letters = to_letters(picker.name),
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
