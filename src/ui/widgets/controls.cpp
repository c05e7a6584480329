#include "mark1/ui/widgets/controls.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <utility>

namespace mark1::ui {
namespace {

/// An action may cause a new layout, which destroys the control that it came from.
template <typename... Arguments>
void call_copy(const std::function<void(Arguments...)>& action, Arguments... arguments) {
    std::invoke(std::function(action), arguments...);
}

std::string largest_text_on(Rect area, std::span<const DrawnText> texts) {
    const DrawnText* largest = nullptr;
    for (const DrawnText& text : texts) {
        if (area.holds(text.area.centre()) && (largest == nullptr || text.size > largest->size)) {
            largest = &text;
        }
    }
    return largest != nullptr ? largest->words : "";
}

std::string text_above(Rect area, std::span<const DrawnText> texts) {
    const Rect above{area.x, 0, area.width, area.y};
    const DrawnText* nearest = nullptr;
    for (const DrawnText& text : texts) {
        if (above.overlaps(text.area) && (nearest == nullptr || text.area.y > nearest->area.y)) {
            nearest = &text;
        }
    }
    return nearest != nullptr ? nearest->words : "";
}

} // namespace

void Controls::begin_layout(std::function<void()> lay_out_again) {
    controls_.clear();
    freshness_ = Freshness::current;
    lay_out_again_ = std::move(lay_out_again);
}

void Controls::lay_out_if_expired() {
    if (freshness_ != Freshness::current) {
        controls_.clear();
        if (lay_out_again_) {
            call_copy(lay_out_again_);
        }
    }
}

void Controls::end_layout(std::span<const DrawnText> texts) {
    for (Control& control : controls_) {
        if (control.label.empty() && control.role != Role::field) {
            control.label = control.role == Role::surface ? text_above(control.area, texts)
                                                          : largest_text_on(control.area, texts);
        }
    }
    if (find(held_) == nullptr) {
        held_.clear();
    }
    if (typing_ && find(typing_->id) == nullptr) {
        typing_.reset();
    }
}

const Control* Controls::find(const std::string& id) const {
    const auto found = std::ranges::find_if(
        controls_, [&](const Control& control) { return control.enabled && control.id == id; });
    return found == controls_.end() ? nullptr : &*found;
}

void Controls::hold(const Control& control, Point point) {
    held_ = control.id;
    expire();
    call_copy(control.press, point);
}

void Controls::press(Point point) {
    drop_focus();
    lay_out_if_expired();
    // A field that takes the keyboard by itself has just done so again.
    cancel_typing();
    const auto topmost =
        std::find_if(controls_.rbegin(), controls_.rend(), [&](const Control& control) {
            return control.enabled && control.area.holds(point);
        });
    if (topmost != controls_.rend()) {
        hold(*topmost, point);
    }
}

void Controls::move(Point point) {
    // With a focus, it is the keyboard that holds the pen.
    if (held_.empty() || !focus_.empty()) {
        return;
    }
    if (expired()) {
        lay_out_if_expired();
    }
    if (const Control* held = find(held_); held != nullptr && held->drag) {
        freshness_ = Freshness::only_dragged;
        call_copy(held->drag, point);
    }
}

void Controls::release() {
    if (held_.empty()) {
        return;
    }
    lay_out_if_expired();
    const Control* held = find(std::exchange(held_, {}));
    if (held != nullptr && held->release) {
        expire();
        call_copy(held->release);
    }
}

void Controls::finish_typing(bool by_enter) {
    if (typing_) {
        lay_out_if_expired();
    }
    if (const auto entry = std::exchange(typing_, std::nullopt)) {
        expire();
        entry->done(to_utf8(entry->letters), by_enter);
    }
}

void Controls::drop_focus() {
    release();
    focus_.clear();
}

void Controls::give_focus(const Control& control) {
    focus_ = control.id;
    // The middle of the cell nearest the centre.
    const Point step = control.area.share_of(control.area.at({}) + control.cursor_step);
    const auto centred = [](float share) {
        return share > 0 ? (std::floor(0.5F / share) + 0.5F) * share : 0.5F;
    };
    cursor_ = {centred(step.x), centred(step.y)};
}

void Controls::focus(const std::string& id) {
    // With no focus, it is the pointer that holds whatever is held.
    if (!focus_.empty()) {
        drop_focus();
    }
    lay_out_if_expired();
    if (const Control* control = find(id)) {
        give_focus(*control);
    }
}

void Controls::move_focus(int by) {
    release();
    lay_out_if_expired();
    cancel_typing();
    const int count = size_of(controls_);
    const Control* current = focused();
    int place = by > 0 ? -1 : 0;
    if (current != nullptr) {
        place = static_cast<int>(current - controls_.data());
    }
    focus_.clear();
    for (int tried = 0; tried < count && focus_.empty(); ++tried) {
        place = (place + by + count) % count;
        if (const Control& control = controls_[place]; control.takes_focus && control.enabled) {
            give_focus(control);
        }
    }
}

std::optional<Point> Controls::cursor() const {
    const Control* surface = focused();
    if (surface == nullptr || surface->cursor_step == Point{}) {
        return std::nullopt;
    }
    return surface->area.at(cursor_);
}

bool Controls::move_cursor(int right, int down) {
    lay_out_if_expired();
    const auto from = cursor();
    if (!from) {
        return false;
    }
    const Control& surface = *focused();
    const Point to =
        *from + Point{real(right) * surface.cursor_step.x, real(down) * surface.cursor_step.y};
    if (surface.area.holds(to)) {
        cursor_ = surface.area.share_of(to);
        if (is_held(surface.id) && surface.drag) {
            expire();
            call_copy(surface.drag, to);
        }
    }
    return true;
}

void Controls::activate() {
    lay_out_if_expired();
    const Control* control = focused();
    if (control == nullptr) {
        return;
    }
    if (!is_held(control->id)) {
        const bool stays_down = control->release != nullptr;
        hold(*control, control->area.at(cursor_));
        if (stays_down) {
            return;
        }
    }
    release();
}

} // namespace mark1::ui
