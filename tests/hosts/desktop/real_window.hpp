#pragma once

#include "app_driver.hpp"

#include "mark1/hosts/desktop/window.hpp"

#include "catch.hpp"

#include <future>

namespace mark1::fixtures {

/// Works a real window through the X server, as a hand would.
class RealWindow {
public:
    explicit RealWindow(AppDriver& driver)
        : driver_(driver), window_(driver.app, {ui::PixelSize{1280, 800}}) {
        xdotool("search --sync --name Perceptron windowfocus --sync");
    }

    /// The window goes on with its frames meanwhile.
    void run(const std::string& command) {
        const std::string line = "LC_ALL=C.UTF-8 timeout 60 " + command;
        auto done = std::async(std::launch::async, [&] { return std::system(line.c_str()); });
        while (done.wait_for(std::chrono::milliseconds{5}) != std::future_status::ready) {
            window_.frame();
        }
        window_.frame();
        REQUIRE(done.get() == 0);
    }

    void xdotool(const std::string& commands) { run("xdotool " + commands + " sleep 0.1"); }

    void click(const std::string& control) { xdotool(move_to(control, {0.5F, 0.5F}) + "click 1"); }

    void draw(const Stroke& stroke) {
        std::string commands = move_to("pad", stroke.front()) + "mousedown 1 ";
        for (const Point point : stroke) {
            commands += move_to("pad", point);
        }
        xdotool(commands + "mouseup 1");
    }

    [[nodiscard]] const desktop::Window& window() const { return window_; }

private:
    std::string move_to(const std::string& control, Point share) {
        const Point at = window_.corner() + driver_.pixel_of(control, share);
        return "mousemove " + std::to_string(std::lround(at.x)) + ' ' +
               std::to_string(std::lround(at.y)) + ' ';
    }

    AppDriver& driver_;
    desktop::Window window_;
};

} // namespace mark1::fixtures
