#pragma once

#include "mark1/ui/paint/canvas.hpp"
#include "mark1/ui/widgets/controls.hpp"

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

/// Paints the background, and returns the part of the window that a screen is laid out in.
Rect room(Canvas& canvas);
void title_bar(Canvas& canvas, Rect bar, const Message& subtitle);

/// Takes the strip for the title and its keys off the top of `area`.
Rect cut_top_bar(const Canvas& canvas, Rect& area);
/// Takes places for keys off the right end of the top bar. In a wide window they share `width`.
Grid top_bar_keys(const Canvas& canvas, Rect& bar, int count, float width);

/// A steel plate with four screws.
void plate(Canvas& canvas, Rect area);
/// A plate with a numbered heading. Returns the room inside, and beside the heading.
struct PanelRoom {
    Rect body;
    Rect beside_heading;
};
PanelRoom panel(Canvas& canvas, Rect area, int number, const Message& heading);

/// The heading of a `panel`. Returns the room beside it.
Rect numbered_heading(Canvas& canvas, Rect area, int number, const Message& heading);

/// A window sunk into a plate.
void well(Canvas& canvas, Rect area, Colour ground = theme::well);
void outline(Canvas& canvas, Rect area, float width, Colour colour);
void dashed_line(Canvas& canvas, Point from, Point to, float width, float dash, Colour colour);
void dashed_outline(Canvas& canvas, Rect area, Colour colour);
void cross(Canvas& canvas, Point centre, float radius, Colour colour);
/// A tick on green, or a cross on red.
void verdict_disc(Canvas& canvas, Point centre, float radius, bool right);
/// A plus or a minus, so that the sign of a thing never rests on its colour alone.
void sign_mark(Canvas& canvas, Point centre, float radius, bool positive, Colour colour);

/// Marks what the keyboard is on, and says why a letter was refused. Call it last.
void show_focus(Surface surface);

} // namespace mark1::ui
