#pragma once

#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// Draws the field, with what is being typed if it is this one. A press calls `begin`.
void text_field(Surface surface, const std::string& id, Rect area, const std::string& text,
                Action begin, TextStyle style = theme::strong_label.left());

/// The end of a path or of what is being typed matters most.
Message tail_that_fits(const Canvas& canvas, const std::string& text, float width, TextStyle style);

} // namespace mark1::ui
