#pragma once

#include "mark1/exhibit/lessons/lesson_progress.hpp"
#include "mark1/machine/machine.hpp"
#include "mark1/support/real_time.hpp"
#include "mark1/ui/paint/canvas.hpp"
#include "mark1/ui/widgets/controls.hpp"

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
    undo,
    open,
    save,
    paste
};

enum class Place : std::uint8_t { console, lessons, laboratory };

/// What the user has chosen for the whole program, whichever screen is up.
struct Preferences {
    std::string language = "en";
    bool muted = false;
    Place place = Place::console;
    int volume = 100;
    LessonProgress progress{};
    std::function<void()> toggle_full_screen = nullptr; ///< Null where the host has no such key.
    /// Null where the host hands pasted text over unasked.
    std::function<std::string()> read_clipboard = nullptr;

    [[nodiscard]] std::string clipboard() const { return read_clipboard ? read_clipboard() : ""; }
};

/// What there is to hear.
struct SoundState {
    std::vector<std::uint64_t> relays; ///< They click when this changes.
    bool motors = false;

    static SoundState of(const Machine& machine, bool motors) {
        return {{machine.activity().begin(), machine.activity().end()}, motors};
    }
};

/// Something that fills the window. This part gives every screen the same pointer, focus and
/// typing.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Canvas& canvas) = 0;
    /// Returns whether it needs drawing again.
    virtual bool advance(RealTime time) = 0;
    [[nodiscard]] virtual SoundState sound() const { return {}; }

    [[nodiscard]] virtual Point least_size() const { return Canvas::usual_size; }

    [[nodiscard]] virtual bool takes_keys() const { return true; }
    /// It asks for the window to be closed.
    [[nodiscard]] virtual bool finished() const { return false; }

    /// Starts the canvas afresh, and draws on it. It draws there again whenever its controls have
    /// expired and one is needed, so the canvas must outlast the input.
    void lay_out(Canvas& canvas, PixelSize window);

    void press(Point at);
    void press(Key key);
    void type(char32_t letter);
    /// One of the keys 1 to 9 above the letters. In a text field it types its `letter`, which on a
    /// Slovak or French keyboard is not a digit.
    void press_digit(int digit, char32_t letter);

    [[nodiscard]] Controls& controls() { return controls_; }

protected:
    /// What it is being laid out for.
    [[nodiscard]] PixelSize window() const { return window_; }
    /// A key that no control took.
    virtual void command(Key key) = 0;
    /// A letter, in lower case, typed outside any text field.
    virtual void shortcut(char32_t letter) = 0;

private:
    Controls controls_;
    const Canvas* canvas_ = nullptr;
    PixelSize window_;
};

/// Where an arrow key points; nowhere for other keys.
constexpr std::pair<int, int> direction_of(Key key) {
    return {static_cast<int>(key == Key::right) - static_cast<int>(key == Key::left),
            static_cast<int>(key == Key::down) - static_cast<int>(key == Key::up)};
}

} // namespace mark1::ui
