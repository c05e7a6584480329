#include "mark1/files/text.hpp"
#include "mark1/ui/console/screen.hpp"

namespace mark1::ui {

void ConsoleScreen::press(Point at) {
    finish_naming();
    controls_.press(at);
}

void ConsoleScreen::press(Key key) {
    if (view_.naming) {
        edit_name(*view_.naming, key);
        return;
    }
    switch (key) {
    case Key::tab:
        return controls_.move_focus(1);
    case Key::back_tab:
        return controls_.move_focus(-1);
    case Key::enter:
        return controls_.activate();
    case Key::escape:
        return escape();
    case Key::left:
        return arrow(-1, 0);
    case Key::right:
        return arrow(1, 0);
    case Key::up:
        return arrow(0, -1);
    case Key::down:
        return arrow(0, 1);
    case Key::help:
        return shortcut(U'h');
    case Key::undo:
        return shortcut(U'z');
    case Key::backspace:
        return;
    }
}

void ConsoleScreen::type(char32_t letter) {
    if (is_control(letter)) {
        return;
    }
    if (!view_.naming) {
        shortcut(letter >= U'A' && letter <= U'Z' ? letter - U'A' + U'a' : letter);
        return;
    }
    View::Naming& naming = *view_.naming;
    if (std::exchange(naming.untouched, false)) {
        naming.letters.clear();
    }
    if (size_of(naming.letters) < Console::longest_name) {
        naming.letters += letter;
    }
}

void ConsoleScreen::edit_name(View::Naming& naming, Key key) {
    if (key == Key::escape) {
        view_.naming.reset();
    } else if (key == Key::enter || key == Key::tab || key == Key::back_tab) {
        finish_naming();
    } else {
        if (key == Key::backspace && !naming.letters.empty()) {
            naming.letters.erase(naming.untouched ? 0 : naming.letters.size() - 1);
        }
        naming.untouched = false;
    }
}

void ConsoleScreen::finish_naming() {
    if (const auto naming = std::exchange(view_.naming, std::nullopt)) {
        console_.rename_class(naming->label, to_utf8(naming->letters));
    }
}

void ConsoleScreen::arrow(int right, int down) {
    if (!view_.help && !controls_.move_cursor(right, down)) {
        console_.shift_card(right, down);
    }
}

void ConsoleScreen::escape() {
    if (view_.help) {
        view_.help = false;
    } else if (view_.bay != View::Bay::dials) {
        view_.show(View::Bay::dials);
    } else {
        view_.inspect({}, {});
        controls_.drop_focus();
    }
}

void ConsoleScreen::shortcut(char32_t letter) {
    if (letter == U' ') {
        return controls_.activate();
    }
    controls_.release();
    if (letter == U'h' || letter == U'?' || view_.help) {
        view_.help = !view_.help;
        return;
    }
    if (const int label = static_cast<int>(letter) - '1';
        label >= 0 && label < std::min(9, size_of(console_.bench().learner.classes))) {
        return console_.teach(label);
    }
    switch (letter) {
    case U'c':
        return console_.clear_pad();
    case U'e':
        return console_.toggle_eraser();
    case U'n':
        return console_.next_card();
    case U'l':
        return console_.turn_card(-1);
    case U'r':
        return console_.turn_card(1);
    case U'k':
        return console_.speckle_card();
    case U't':
        return console_.toggle_practice();
    case U'p':
        return console_.toggle_pause();
    case U's':
        return console_.step();
    case U'z':
        return console_.undo();
    case U'w':
        return view_.toggle(View::Bay::why);
    case U'd':
        return view_.toggle_drawer();
    case U'm':
        view_.muted = !view_.muted;
        return;
    default:
        return;
    }
}

} // namespace mark1::ui
