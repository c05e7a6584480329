#include "mark1/ui/screens/screen.hpp"

#include "mark1/files/text.hpp"

namespace mark1::ui {
namespace {

/// Returns whether the key was for the field alone.
bool field_takes(Key key, TextEntry& entry, Controls& controls) {
    if (key == Key::backspace || direction_of(key) != std::pair{0, 0}) {
        key == Key::backspace ? entry.erase() : entry.keep();
        return true;
    }
    if (key == Key::paste && !entry.passes_paste) {
        return true;
    }
    const bool only_the_field = key == Key::enter || (key == Key::escape && !entry.fills_dialog);
    key == Key::escape ? controls.cancel_typing() : controls.finish_typing(key == Key::enter);
    return only_the_field;
}

} // namespace

void Screen::lay_out(Canvas& canvas, PixelSize window) {
    canvas_ = &canvas;
    window_ = window;
    // Twice, if drawing showed that the screen needs another amount of room.
    for (std::optional<Point> room; room != least_size();) {
        room = least_size();
        canvas.begin(window, *room);
        controls_.begin_layout([this, &canvas] { lay_out(canvas, window_); });
        draw(canvas);
    }
    controls_.end_layout(canvas.texts_in_front());
}

void Screen::press(Point at) {
    controls_.finish_typing();
    controls_.press(at);
}

void Screen::press(Key key) {
    if (!takes_keys()) {
        return;
    }
    controls_.lay_out_if_expired();
    const auto [right, down] = direction_of(key);
    const bool arrow = right != 0 || down != 0;
    if (TextEntry* entry = controls_.typing();
        entry != nullptr && field_takes(key, *entry, controls_)) {
        return;
    }
    controls_.lay_out_if_expired();
    if (key == Key::tab || key == Key::back_tab) {
        controls_.move_focus(key == Key::tab ? 1 : -1);
    } else if (key == Key::enter && controls_.focused() != nullptr) {
        controls_.activate();
    } else if (!arrow || !controls_.move_cursor(right, down)) {
        controls_.release();
        controls_.expire();
        command(key);
    }
}

void Screen::type(char32_t letter) {
    if (is_control(letter) || !takes_keys()) {
        return;
    }
    controls_.lay_out_if_expired();
    if (TextEntry* entry = controls_.typing()) {
        entry->add(letter, canvas_ == nullptr || canvas_->can_show(letter));
    } else if (letter == U' ') {
        controls_.activate();
    } else {
        controls_.release();
        controls_.expire();
        shortcut(letter >= U'A' && letter <= U'Z' ? letter - U'A' + U'a' : letter);
    }
}

void Screen::press_digit(int digit, char32_t letter) {
    controls_.lay_out_if_expired();
    type(controls_.typing() != nullptr ? letter : U'0' + digit);
}

} // namespace mark1::ui
