#pragma once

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

/// "← 2 of 5 →", if there is more than one page. Returns the page to show.
int pager(Surface surface, Rect area, int& page, int pages, TextStyle style);

/// A red strip, for trouble that lasts.
void warning_sign(Canvas& canvas, Rect area, const Message& warning);

void progress_bar(Canvas& canvas, Rect area, float share_done);

} // namespace mark1::ui
