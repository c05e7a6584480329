#pragma once

#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The steps of the file dialog from picking to the report, which can lie over any screen.
void draw_file_steps(Surface surface, FileDialog& file_dialog);

} // namespace mark1::ui
