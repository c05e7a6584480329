#pragma once

#include "mark1/ui/paint/canvas.hpp"
#include "mark1/ui/widgets/text_entry.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mark1::ui {

enum class Role : std::uint8_t { key, on_off_switch, field, surface };

/// Something on screen that answers to the pointer and to the keyboard.
struct Control {
    std::string id;
    Rect area;
    std::function<void(Point)> press;
    std::function<void(Point)> drag = nullptr;
    std::function<void()> release = nullptr;
    /// For a surface such as the pad: how far an arrow key moves its cursor.
    Point cursor_step{};
    bool takes_focus = true;

    Role role = Role::surface;
    /// In the user's language. A key or a switch that has none gets the largest text on it, and a
    /// surface the nearest text above it.
    std::string label{};
    bool lit = false; ///< A switch is on; a field is being typed in.
    bool enabled = true;
};

/// The controls of the picture now on screen, and which of them are held or have the focus.
/// Tab moves the focus; on a surface the arrow keys move a cursor; Space presses.
///
/// A control never outlives the state that it was laid out for. Each action expires them all, and
/// the screen is laid out again before the next is called. The one exception is a run of drags of
/// the held control, which may therefore change nothing that its own `drag` relies on.
class Controls {
public:
    /// Says that the controls about to be added are current, and how to get them again.
    void begin_layout(std::function<void()> lay_out_again);
    /// Says that the state may have changed.
    void expire() { freshness_ = Freshness::expired; }
    [[nodiscard]] bool expired() const { return freshness_ == Freshness::expired; }
    /// Lays the screen out again, if the state may have changed.
    void lay_out_if_expired();
    /// After the last `add`: names the keys, and ends a hold or typing whose control is gone.
    void end_layout(std::span<const DrawnText> texts);

    /// Forgets the controls added so far, since an overlay covers them.
    void clear() { controls_.clear(); }
    /// The reference lasts until the next one is added.
    Control& add(Control control) { return controls_.emplace_back(std::move(control)); }

    Control& last() { return controls_.back(); }

    void press(Point point);
    void move(Point point);
    void release();

    void move_focus(int by);
    void focus(const std::string& id);
    void drop_focus();
    /// False if no surface has the focus.
    bool move_cursor(int right, int down);
    /// Presses the control in focus. A pen stays down until the next time.
    void activate();

    void begin_typing(TextEntry entry) { typing_ = std::move(entry); }
    void finish_typing(bool by_enter = false);
    void cancel_typing() { typing_.reset(); }
    [[nodiscard]] TextEntry* typing() { return typing_ ? &*typing_ : nullptr; }

    [[nodiscard]] const TextEntry* typing() const { return typing_ ? &*typing_ : nullptr; }

    [[nodiscard]] bool has_focus() const { return focused() != nullptr; }

    /// Only one that is enabled.
    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const std::vector<Control>& all() const { return controls_; }
    [[nodiscard]] bool holding() const { return !held_.empty(); }
    [[nodiscard]] bool is_held(const std::string& id) const { return held_ == id; }
    [[nodiscard]] const Control* focused() const { return find(focus_); }
    /// Where the keyboard points, if a surface has the focus.
    [[nodiscard]] std::optional<Point> cursor() const;

private:
    enum class Freshness : std::uint8_t { current, only_dragged, expired };

    void give_focus(const Control& control);
    void hold(const Control& control, Point point);

    Freshness freshness_ = Freshness::current;
    std::function<void()> lay_out_again_;
    std::vector<Control> controls_;
    std::string held_;
    std::optional<TextEntry> typing_;

    std::string focus_;
    Point cursor_; ///< In shares of the surface.
};

} // namespace mark1::ui
