#include "mark1/ui/widgets/controls.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <utility>

namespace mark1::ui {

const Control* Controls::find(const std::string& id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found == controls_.end() ? nullptr : &*found;
}

void Controls::hold(const Control& control, Point point) {
    held_ = control.id;
    on_release_ = control.release;
    control.press(point);
}

void Controls::press(Point point) {
    drop_focus();
    const auto topmost =
        std::find_if(controls_.rbegin(), controls_.rend(),
                     [&](const Control& control) { return control.area.holds(point); });
    if (topmost != controls_.rend()) {
        hold(*topmost, point);
    }
}

bool Controls::move(Point point) {
    // With a focus, it is the keyboard that holds the pen.
    const Control* held = find(held_);
    const bool drags = held != nullptr && held->drag && focus_.empty();
    if (drags) {
        held->drag(point);
    }
    return drags;
}

void Controls::release() {
    held_.clear();
    if (const auto on_release = std::exchange(on_release_, nullptr)) {
        on_release();
    }
}

void Controls::finish_typing(bool by_enter) {
    if (const auto entry = std::exchange(typing_, std::nullopt)) {
        entry->done(to_utf8(entry->letters), by_enter);
    }
}

void Controls::drop_focus() {
    release();
    focus_.clear();
}

void Controls::move_focus(int by) {
    const int count = size_of(controls_);
    const Control* current = focused();
    int place = by > 0 ? -1 : 0;
    if (current != nullptr) {
        place = static_cast<int>(current - controls_.data());
    }
    drop_focus();
    for (int tried = 0; tried < count && focus_.empty(); ++tried) {
        place = (place + by + count) % count;
        if (const Control& control = controls_[place]; control.takes_focus) {
            focus_ = control.id;
            // The middle of the cell nearest the centre.
            const Point step = control.area.share_of(control.area.at({}) + control.cursor_step);
            const auto centred = [](float share) {
                return share > 0 ? (std::floor(0.5F / share) + 0.5F) * share : 0.5F;
            };
            cursor_ = {centred(step.x), centred(step.y)};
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
            surface.drag(to);
        }
    }
    return true;
}

void Controls::activate() {
    const Control* control = focused();
    if (control == nullptr) {
        return;
    }
    if (!is_held(control->id)) {
        hold(*control, control->area.at(cursor_));
        if (control->release) {
            return;
        }
    }
    release();
}

} // namespace mark1::ui
