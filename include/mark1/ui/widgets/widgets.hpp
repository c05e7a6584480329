#pragma once

#include "mark1/ui/paint/canvas.hpp"
#include "mark1/ui/widgets/controls.hpp"
#include "mark1/ui/widgets/marks.hpp"
#include "mark1/ui/widgets/plates.hpp"

// Keys, switches and steppers.

namespace mark1::ui {

/// Where widgets go: they draw on the canvas, and add themselves to the controls.
struct Surface {
    Canvas& canvas;
    Controls& controls;
};

using Action = std::function<void()>;

/// Makes an area answer to a press, without drawing anything.
Control& add_button(Controls& controls, std::string id, Rect area, Action action);

struct KeyLook {
    bool lit = false;
    bool enabled = true;
    TextStyle text = theme::key;
    bool shows_press = true;
};

/// Returns the key's face, and the colour to print on it.
std::pair<Rect, Colour> blank_key(Surface surface, std::string id, Rect area, Action action,
                                  KeyLook look = {});
void key(Surface surface, std::string id, Rect area, const Message& label, Action action,
         KeyLook look = {});
/// Shows the language, and moves on to the next.
void language_key(Surface surface, Rect area, std::string& language);
/// Cuts its place off a top bar, if there is such an action and the window is wide.
void full_screen_key(Surface surface, Rect& bar, const Action& toggle);
/// A small round key with a cross on it.
void remove_key(Surface surface, std::string id, Point centre, Action action);

struct StepperLook {
    bool arrows = false; ///< In place of minus and plus.
    bool can_lower = true;
    bool can_raise = true;
};
/// A reading between two keys, which call `step` with -1 and 1.
void stepper(Surface surface, const std::string& id, Rect area, const Message& reading,
             const std::function<void(int)>& step, StepperLook look);

/// Makes an area a switch, without drawing anything.
void add_switch(Surface surface, std::string id, Rect area, const Message& label, bool on,
                Action action);
/// Only the picture of a slide switch; it says "on" or "off".
void slide(Canvas& canvas, Rect area, bool on);
/// A slide switch with its label, on a dark ground.
void labelled_switch(Surface surface, std::string id, Rect area, const Message& label, bool on,
                     Action action, TextStyle style = theme::body);

/// Marks what the keyboard is on, and says why a letter was refused. Call it last.
void show_focus(Surface surface);

} // namespace mark1::ui
