#pragma once

#include "layout_check.hpp"

namespace mark1::fixtures {

/// A phone has three pixels for each of its browser's.
constexpr int density = 3;

struct Phone : LayoutCheck {
    Phone(ui::PixelSize window, const std::string& language)
        : LayoutCheck({window.width * density, window.height * density}, language) {}

    /// Also that a finger can hit each key, and that each text can be read.
    void check_for_hand(ui::Screen& screen) {
        check(screen);
        for (const ui::Control& control : screen.controls().all()) {
            const float side =
                std::min(control.area.width, control.area.height) * canvas.scale() / density;
            if (side < 40 || !canvas.bounds().covers(control.area)) {
                FAIL_CHECK(control.id << " is " << side << " pixels, or leaves the window");
            }
        }
        // The smallest phone shows everything a little smaller.
        const float least = 10.9F * std::min(1.F, ui::real(size.width) / (390 * density)) * density;
        for (const ui::Shape& shape : canvas.shapes_in_front()) {
            const auto* text = std::get_if<ui::TextShape>(&shape.form);
            if (text != nullptr && !text->letters.empty() && !text->in_picture &&
                ui::real(text->size) < least) {
                FAIL_CHECK("“" << to_utf8(text->letters) << "” is too small");
            }
        }
    }

    /// Presses these controls in turn, and checks what each leads to.
    void visit(ui::Screen& screen, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            CAPTURE(id);
            screen.lay_out(canvas, size);
            const ui::Control* control = screen.controls().find(id);
            REQUIRE(control != nullptr);
            screen.press(control->area.centre());
            screen.controls().release();
            screen.advance(std::chrono::milliseconds{20});
            check_for_hand(screen);
        }
    }
};

} // namespace mark1::fixtures
