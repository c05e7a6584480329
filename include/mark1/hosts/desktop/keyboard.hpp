#pragma once

#include "mark1/app/app.hpp"

#include <SFML/Window/Event.hpp>

namespace mark1::desktop {

/// Turns SFML's key and text events into the program's.
class Keyboard {
public:
    void press(const sf::Event::KeyEvent& event, App& app);
    void type(char32_t letter, App& app) const;

private:
    bool on_keypad_ = false; ///< Its + and − are not those of the row of digits.
};

} // namespace mark1::desktop
