#pragma once

#include "fixtures.hpp"

#include "mark1/hosts/desktop/window.hpp"

#include "catch.hpp"

#include <future>

namespace mark1::fixtures {

/// Works a real window through the X server, as a hand would.
class RealWindow {
public:
    explicit RealWindow(ui::PixelSize size) : window_({size}, preferences) {}

    void look_at(ui::Screen& screen) {
        screen_ = &screen;
        xdotool("search --sync --name Perceptron windowfocus --sync");
    }

    void xdotool(const std::string& commands) {
        const std::string line = "LC_ALL=C.UTF-8 timeout 60 xdotool " + commands + " sleep 0.1";
        auto done = std::async(std::launch::async, [&] { return std::system(line.c_str()); });
        while (done.wait_for(std::chrono::milliseconds{5}) != std::future_status::ready) {
            window_.frame(*screen_);
        }
        window_.frame(*screen_);
        REQUIRE(done.get() == 0);
    }

    void click(const std::string& control, Point share = {0.5F, 0.5F}) {
        xdotool(move_to(control, share) + "click 1");
    }

    void draw(const Stroke& stroke) {
        std::string commands = move_to("pad", stroke.front()) + "mousedown 1 ";
        for (const Point point : stroke) {
            commands += move_to("pad", point);
        }
        xdotool(commands + "mouseup 1");
    }

    void wait_until(const std::function<bool()>& done) {
        while (!done()) {
            window_.frame(*screen_);
            window_.pace();
        }
    }

    /// Lets time pass faster than it does.
    void skip(RealTime time) {
        screen_->advance(time);
        window_.refresh();
        window_.frame(*screen_);
    }

    [[nodiscard]] ui::Controls& controls() { return screen_->controls(); }

    ui::Preferences preferences{.muted = true};

private:
    std::string move_to(const std::string& id, Point share) {
        CAPTURE(id);
        const ui::Control* control = controls().find(id);
        REQUIRE(control != nullptr);
        const Point at = window_.on_desktop(control->area.at(share));
        return "mousemove " + std::to_string(std::lround(at.x)) + ' ' +
               std::to_string(std::lround(at.y)) + ' ';
    }

    ui::Window window_;
    ui::Screen* screen_ = nullptr;
};

} // namespace mark1::fixtures
