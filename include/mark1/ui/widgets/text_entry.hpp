#pragma once

#include <functional>
#include <string>
#include <utility>

namespace mark1::ui {

/// A text field that is being typed in.
struct TextEntry {
    std::string id; ///< Of its field. The typing is dropped when that is not on the screen.
    std::u32string letters;
    std::size_t longest;
    /// Gets the text when the user is done, and whether that was by Enter.
    std::function<void(const std::string&, bool)> done;
    bool fills_dialog = false;     ///< Esc closes its dialog too.
    bool passes_paste = false;     ///< Ctrl+V ends the typing, and goes to the screen.
    bool takes_any_letter = false; ///< Also those that the fonts lack, as a file's name must.
    bool refused = false;          ///< The fonts lack the last letter that was typed.
    bool selected = true;          ///< The first letter typed replaces the old text.

    void keep() { selected = false; }

    void add(char32_t letter, bool can_be_shown) {
        refused = !can_be_shown && !takes_any_letter;
        if (refused) {
            return;
        }
        if (std::exchange(selected, false)) {
            letters.clear();
        }
        if (letters.size() < longest) {
            letters += letter;
        }
    }

    void erase() {
        refused = false;
        letters.erase(std::exchange(selected, false) || letters.empty() ? 0 : letters.size() - 1);
    }
};

} // namespace mark1::ui
