#include "mark1/hosts/desktop/keyboard.hpp"

#include "mark1/hosts/desktop/x11/display.hpp"

namespace mark1::desktop {
namespace {

using ui::Key;

std::optional<Key> key_of(const sf::Event::KeyEvent& event) {
    switch (event.code) {
    case sf::Keyboard::Tab:
        return event.shift ? Key::back_tab : Key::tab;
    case sf::Keyboard::Enter:
        return Key::enter;
    case sf::Keyboard::Escape:
        return Key::escape;
    case sf::Keyboard::Backspace:
        return Key::backspace;
    case sf::Keyboard::Left:
        return Key::left;
    case sf::Keyboard::Right:
        return Key::right;
    case sf::Keyboard::Up:
        return Key::up;
    case sf::Keyboard::Down:
        return Key::down;
    case sf::Keyboard::F1:
        return Key::help;
    case sf::Keyboard::Z:
        return event.control ? std::optional(Key::undo) : std::nullopt;
    case sf::Keyboard::O:
        return event.control ? std::optional(Key::open) : std::nullopt;
    case sf::Keyboard::S:
        return event.control ? std::optional(Key::save) : std::nullopt;
    case sf::Keyboard::V:
        return event.control ? std::optional(Key::paste) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

void Keyboard::press(const sf::Event::KeyEvent& event, App& app) {
    on_keypad_ = event.code == sf::Keyboard::Add || event.code == sf::Keyboard::Subtract;
    if (const auto key = key_of(event)) {
        app.press(*key);
    }
}

void Keyboard::type(char32_t letter, App& app) const {
    // SFML 2.5 does not tell a key's place, so that is found from its letter.
    if (const auto digit = on_keypad_ ? std::nullopt : digit_key_of(letter)) {
        app.press_digit(*digit, letter);
    } else {
        app.type(letter);
    }
}

} // namespace mark1::desktop
