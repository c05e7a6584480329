#pragma once

#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/files/tables/label.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// Dims the screen, takes its controls away, and puts up a plate with a key that closes it.
/// Returns the room inside.
Rect dialog(Surface surface, Point size, const Message& heading, const Message& close_label,
            Action close);

/// Why a file could not be read; or else remarks on how it was.
void report_dialog(Surface surface, const std::vector<Message>& report, bool failed,
                   const Action& close);

/// Asks which column of a table has the classes.
void label_question(Surface surface, const UnclearLabel::Choices& choices,
                    const std::function<void(const std::string& column)>& choose,
                    const Action& close);

/// Words over the foot of any screen. They take no press, so the screen can still be used.
void notice(Canvas& canvas, const Message& heading, const Message& text);

/// Draws the field, with what is being typed if it is this one. A press calls `begin`.
void text_field(Surface surface, const std::string& id, Rect area, const std::string& text,
                Action begin, TextStyle style = theme::strong_label.left());

/// "← 2 of 5 →", if there is more than one page. Returns the page to show.
int pager(Surface surface, Rect area, int& page, int pages, TextStyle style);

/// A red strip, for trouble that lasts.
void warning_sign(Canvas& canvas, Rect area, const Message& warning);

void progress_bar(Canvas& canvas, Rect area, float share_done);

/// The folder, its entries, the name, and a key that calls `accept`.
void file_picker(Surface surface, Rect area, FilePicker& picker, const Message& accept_label,
                 const Action& accept);

} // namespace mark1::ui
