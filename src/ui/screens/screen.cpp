#include "mark1/ui/screens/screen.hpp"

#include "mark1/files/text.hpp"

namespace mark1::ui {

void Screen::lay_out(Canvas& canvas, PixelSize window) {
    // Twice, if drawing showed that the screen needs another amount of room.
    for (std::optional<Point> room; room != least_room();) {
        room = least_room();
        canvas.begin(window, *room);
        draw(canvas);
    }
}

void Screen::press(Point at) {
    used_ = true;
    controls_.finish_typing();
    controls_.press(at);
}

void Screen::press(Key key) {
    if (!takes_keys()) {
        return;
    }
    used_ = true;
    const auto [right, down] = direction_of(key);
    const bool arrow = right != 0 || down != 0;
    if (TextEntry* entry = controls_.typing()) {
        if (key == Key::backspace || arrow) {
            key == Key::backspace ? entry->erase() : entry->keep();
            return;
        }
        const bool only_the_field =
            key == Key::enter || (key == Key::escape && !entry->fills_dialog);
        key == Key::escape ? controls_.cancel_typing() : controls_.finish_typing(key == Key::enter);
        if (only_the_field) {
            return;
        }
    }
    if (key == Key::tab || key == Key::back_tab) {
        controls_.move_focus(key == Key::tab ? 1 : -1);
    } else if (key == Key::enter && controls_.focused() != nullptr) {
        controls_.activate();
    } else if (!arrow || !controls_.move_cursor(right, down)) {
        command(key);
    }
}

void Screen::type(char32_t letter) {
    used_ = true;
    if (is_control(letter) || !takes_keys()) {
        return;
    }
    if (TextEntry* entry = controls_.typing()) {
        entry->add(letter);
    } else if (letter == U' ') {
        controls_.activate();
    } else {
        controls_.release();
        shortcut(letter >= U'A' && letter <= U'Z' ? letter - U'A' + U'a' : letter);
    }
}

} // namespace mark1::ui
