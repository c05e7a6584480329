#include "mark1/ui/widgets/dialogs.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1::ui {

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

} // namespace mark1::ui
