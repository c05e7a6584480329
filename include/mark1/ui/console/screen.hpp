#pragma once

#include "mark1/ui/console/scene.hpp"

namespace mark1::ui {

/// The keys that type no letter.
enum class Key : std::uint8_t {
    tab,
    back_tab,
    enter,
    escape,
    backspace,
    left,
    right,
    up,
    down,
    help,
    undo
};

/// The console's whole screen: its layout, and what the pointer and the keyboard do.
/// Draw it again after each press or key, since those change which controls there are.
class ConsoleScreen {
public:
    explicit ConsoleScreen(Console& console) : console_(console) {}

    void draw(Canvas& canvas);

    void press(Point at);
    void press(Key key);
    void type(char32_t letter);

    [[nodiscard]] Controls& controls() { return controls_; }
    [[nodiscard]] View& view() { return view_; }

private:
    void finish_naming();
    void edit_name(View::Naming& naming, Key key);
    void arrow(int right, int down);
    void escape();
    void shortcut(char32_t letter);

    Console& console_;
    View view_;
    Controls controls_;
    PictureCache pictures_;
};

} // namespace mark1::ui
