#pragma once

#include "mark1/ui/paint/geometry.hpp"

#include "mark1/ui/widgets/text_entry.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mark1::ui {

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
};

/// The controls of the picture now on screen, and which of them are held or have the focus.
/// Tab moves the focus; on a surface the arrow keys move a cursor; Space presses.
class Controls {
public:
    /// Forgets the controls added so far: at a new picture, and under an overlay.
    void clear() { controls_.clear(); }
    void add(Control control) { controls_.push_back(std::move(control)); }

    void press(Point point);
    /// Returns whether that dragged anything.
    bool move(Point point);
    void release();

    void move_focus(int by);
    void drop_focus();
    /// False if no surface has the focus.
    bool move_cursor(int right, int down);
    /// Presses the control in focus. A pen stays down until the next time.
    void activate();

    void begin_typing(TextEntry entry) { typing_ = std::move(entry); }
    void finish_typing(bool by_enter = false);
    void cancel_typing() { typing_.reset(); }
    [[nodiscard]] TextEntry* typing() { return typing_ ? &*typing_ : nullptr; }

    [[nodiscard]] bool has_focus() const { return focused() != nullptr; }

    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const std::vector<Control>& all() const { return controls_; }
    [[nodiscard]] bool is_held(const std::string& id) const { return held_ == id; }
    [[nodiscard]] const Control* focused() const { return find(focus_); }
    /// Where the keyboard points, if a surface has the focus.
    [[nodiscard]] std::optional<Point> cursor() const;

private:
    void hold(const Control& control, Point point);

    std::vector<Control> controls_;
    std::string held_;
    std::function<void()> on_release_;
    std::optional<TextEntry> typing_;

    std::string focus_;
    Point cursor_; ///< In shares of the surface.
};

} // namespace mark1::ui
