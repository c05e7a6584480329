#pragma once

#include "mark1/app/console_mode.hpp"
#include "mark1/app/kiosk_mode.hpp"
#include "mark1/app/mixer.hpp"
#include "mark1/ui/paint/framebuffer.hpp"

namespace mark1 {

/// The whole program, with no window. A host gives it events and time, and takes changed pixels,
/// sound samples and the list of controls. For each frame: the events, `advance`, then `paint`.
///
/// Whatever an action, a drawing or the passing of time throws is shown on screen, and it goes on.
class App {
public:
    /// After a stall, such as a laptop's sleep, the motors go on from where they were.
    static constexpr std::chrono::milliseconds longest_stride{250};

    /// The runner must outlive it.
    App(TaskRunner& runner, const Path& state_folder, ConsoleStart start);
    App(TaskRunner& runner, const Path& state_folder, KioskStart start);
    App(TaskRunner& runner, std::unique_ptr<Mode> mode);

    void resize(ui::PixelSize size);
    /// Places are in pixels.
    void pointer_down(Point at);
    void pointer_move(Point at);
    void pointer_up();
    void press(ui::Key key);
    void type(char32_t letter);
    /// One of the keys 1 to 9 above the letters, and the letter that this keyboard has on it.
    void press_digit(int digit, char32_t letter);
    /// For a host with text fields of its own: all that the field now holds.
    void replace_typed(std::u32string_view letters);
    /// For a host that moves the keyboard's focus itself. An empty id is no control.
    void focus(const std::string& id);
    void advance(RealTime time, const WallClock& clock);
    /// Shows a failure for a while.
    void report(const Message& cause);
    /// For a host that carries the state folder elsewhere: why it cannot, for as long as it cannot.
    void set_storage_trouble(std::optional<Message> cause);

    void offer_webcams(const OpenWebcam& open) { mode_->offer_webcams(open); }
    void offer_clipboard(const std::function<std::string()>& read) { mode_->offer_clipboard(read); }
    [[nodiscard]] TaskRunner& runner() const { return runner_; }

    /// Brings the framebuffer up to date, and returns the parts of it that changed.
    std::vector<ui::Rect> paint();
    [[nodiscard]] const ui::Framebuffer& framebuffer() const { return framebuffer_; }
    [[nodiscard]] Mixer& mixer() { return mixer_; }
    /// These two last until the next event. Their areas are in layout units.
    [[nodiscard]] const ui::Controls& controls();
    [[nodiscard]] const std::vector<ui::DrawnText>& texts();
    /// Pixels per layout unit.
    [[nodiscard]] float scale() const { return canvas_.scale(); }
    [[nodiscard]] std::string title() const { return catalogue_(message("Mark I Perceptron")); }
    [[nodiscard]] const ui::Preferences& preferences() const { return mode_->preferences(); }

    /// It asks for its window to be closed.
    [[nodiscard]] bool finished() const { return shown_->finished(); }
    /// Every way out calls this. It saves what is unsaved, and returns the cause if it cannot.
    std::optional<Message> leave();
    /// Only the saving, for a program that may or may not be about to end.
    void save_now();

    /// For what is done from outside the screen. Each throws if the program is in the other mode.
    [[nodiscard]] ConsoleMode& console_mode();
    [[nodiscard]] Kiosk& kiosk();

    /// Hears each new failure that is put on screen.
    std::function<void(const Message&)> on_failure;

private:
    void invalidate();
    /// Gives the screen one event, with its controls up to date.
    void deliver(const std::function<void(ui::Screen&)>& event);
    void guarded(const std::function<void()>& work);
    void follow_screen();
    void follow_language();
    void lay_out();
    void lay_out_if_stale();

    TaskRunner& runner_;
    std::string language_; ///< That of the catalogue, once one has been read.
    Catalogue catalogue_{"en", {}};
    ui::Typesetter typesetter_;
    ui::Canvas canvas_{typesetter_, catalogue_};
    ui::Framebuffer framebuffer_{typesetter_};
    Mixer mixer_;
    std::unique_ptr<Mode> mode_;
    ui::Screen* shown_ = &mode_->screen();

    ui::PixelSize size_{1200, 810};
    bool stale_ = true;      ///< The canvas lags behind the state.
    bool unpainted_ = false; ///< The framebuffer lags behind the canvas.
    std::optional<Message> storage_trouble_;
    std::optional<Message> failure_;
    RealTime failure_shown_{0};
    bool failed_ = false; ///< Since the last `advance`.
};

} // namespace mark1
