#pragma once

#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The folder, its entries, the name, and a key that calls `accept`.
void file_picker(Surface surface, Rect area, FilePicker& picker, const Message& accept_label,
                 const Action& accept);

} // namespace mark1::ui
