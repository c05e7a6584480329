#include "mark1/ui/screens/console/screen.hpp"

namespace mark1::ui {

void ConsoleScreen::command(Key key) {
    const auto [right, down] = direction_of(key);
    if (key == Key::escape ||
        (key == Key::enter && file_dialog_.step() == FileDialog::Step::reporting)) {
        escape();
    } else if (asks_something()) {
        return;
    } else if (key == Key::help || key == Key::undo) {
        if (key == Key::help || !view_.help) {
            shortcut(key == Key::help ? U'h' : U'z');
        }
    } else if (key == Key::paste) {
        view_.help = false;
        file_dialog_.add_cards(FileOrPaste::of_text(preferences_.clipboard()));
    } else if (key == Key::open || key == Key::save) {
        view_.help = false;
        file_dialog_.begin(key == Key::open ? FileDialog::Purpose{Input::machine}
                                            : FileDialog::Purpose{Output::machine});
    } else if ((right != 0 || down != 0) && !view_.help && !view_.menu) {
        console_.edit_card().shift(right, down);
    }
}

void ConsoleScreen::escape() {
    if (file_dialog_.step() != FileDialog::Step::closed) {
        file_dialog_.back();
    } else if (console_.renaming()) {
        console_.finish_renaming(std::nullopt);
    } else if (view_.joining) {
        view_.joining.reset();
    } else if (pupils_) {
        pupils_.reset();
    } else if (view_.help) {
        view_.help = false;
    } else if (view_.menu) {
        view_.menu = false;
    } else if (view_.own_things) {
        view_.own_things.reset();
        console_.announce(std::nullopt);
    } else if (view_.middle != MiddleView::dials) {
        view_.show(MiddleView::dials);
    } else {
        view_.inspect({}, {});
        controls().drop_focus();
    }
}

void ConsoleScreen::shortcut(char32_t letter) {
    if (asks_something()) {
        return;
    }
    if (letter == U'h' || letter == U'?' || view_.help) {
        view_.help = !view_.help;
        return;
    }
    // The menu hides the card. Its own keys still have their letters.
    if (view_.menu && letter != U'm' && letter != U'z') {
        return;
    }
    const int label = static_cast<int>(letter) - '1';
    if (label >= 0 && label < std::min(9, size_of(console_.session().learner.classes))) {
        return console_.teach(label);
    }
    switch (letter) {
    case U'c':
        return console_.edit_card().clear();
    case U'v':
        return live_card_.toggle();
    case U'e':
        return console_.toggle_eraser();
    case U'n':
        return console_.next_card();
    case U'l':
        return console_.edit_card().turn(-1);
    case U'r':
        return console_.edit_card().turn(1);
    case U'k':
        return console_.edit_card().speckle();
    case U'i':
        return console_.edit_card().invert();
    case U't':
        return console_.toggle_practice();
    case U'p':
        return console_.toggle_pause();
    case U's':
        return console_.step();
    case U'z':
        return console_.undo();
    case U'w':
        return view_.toggle(MiddleView::why);
    case U'd':
        return view_.toggle_drawer();
    case U'f':
        return file_dialog_.open_menu();
    case U'm':
        preferences_.muted = !preferences_.muted;
        return;
    default:
        return;
    }
}

} // namespace mark1::ui
