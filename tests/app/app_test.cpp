#include "app_driver.hpp"

#include "mark1/ui/widgets/widgets.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// One screen with one key, which fails where it is told to.
struct FailingMode final : Mode, ui::Screen {
    ui::Screen& screen() override { return *this; }
    [[nodiscard]] const ui::Preferences& preferences() const override { return chosen; }
    bool advance(RealTime time, const WallClock& /*clock*/) override { return advance(time); }
    void recover() override { ++recoveries; }
    std::optional<Message> leave() override {
        fail_in("leave");
        return std::nullopt;
    }

    void draw(ui::Canvas& canvas) override {
        ui::key({canvas, controls()}, "key", {0, 0, 100, 100}, verbatim("Key"), [this] {
            fail_in("action");
            ++presses;
        });
        fail_in("draw");
    }
    bool advance(RealTime /*time*/) override {
        fail_in("advance");
        return false;
    }
    void command(ui::Key /*key*/) override { failing.clear(); }
    void shortcut(char32_t /*letter*/) override {}

    void fail_in(const std::string& place) const {
        if (failing == place) {
            throw std::out_of_range("broken " + place);
        }
    }

    ui::Preferences chosen;
    std::string failing;
    int presses = 0;
    int recoveries = 0;
};

struct FailingApp {
    explicit FailingApp(std::unique_ptr<FailingMode> made = std::make_unique<FailingMode>())
        : mode(*made), app(TaskRunner::at_once(), std::move(made)) {
        app.on_failure = [this](const Message& cause) { heard.push_back(cause.english()); };
    }

    void press_and_wait() {
        app.pointer_down({50, 50});
        app.pointer_up();
        for (int frame = 0; frame < 3; ++frame) {
            app.advance(20ms, {});
        }
    }
    bool shows(const std::string& words) {
        return std::ranges::count(app.texts(), words, &ui::DrawnText::words) > 0;
    }

    FailingMode& mode;
    App app;
    std::vector<std::string> heard;
};

} // namespace

TEST_CASE_METHOD(FailingApp, "Whatever throws is said on screen, and the program goes on",
                 "[app]") {
    const std::string place = GENERATE("action", "draw", "advance");
    mode.failing = place;
    press_and_wait();
    CHECK(shows("That did not work"));
    CHECK(shows("broken " + place));
    CHECK(heard == std::vector{"broken " + place});
    CHECK(mode.recoveries > 0);

    // The keyboard still works, so an undo can get out of it.
    app.press(ui::Key::undo);
    const int presses = mode.presses;
    press_and_wait();
    CHECK(mode.presses == presses + 1);
    CHECK_FALSE(shows("That did not work"));
}

TEST_CASE_METHOD(FailingApp, "The word of a failure goes away by itself", "[app]") {
    mode.failing = "action";
    press_and_wait();
    for (int stride = 0; stride < 80; ++stride) {
        app.advance(250ms, {});
    }
    CHECK_FALSE(shows("That did not work"));
}

TEST_CASE_METHOD(FailingApp, "Leaving throws nothing, and gives the cause", "[app]") {
    mode.failing = "leave";
    CHECK(app.leave().value().english() == "broken leave");
    mode.failing = "draw";
    CHECK_FALSE(app.leave());
}

TEST_CASE("A host that copies only the changed parts has just what painting it all gives",
          "[app]") {
    constexpr ui::PixelSize size{800, 540};
    AppDriver driver(ConsoleStart{}, {.size = size});
    std::vector<ui::Pixel> window(std::size_t{size.width} * size.height);
    const auto copy_changes = [&] {
        for (const ui::Rect& part : driver.app.paint()) {
            for (int y = static_cast<int>(part.y); y < static_cast<int>(part.bottom()); ++y) {
                const int start = y * size.width + static_cast<int>(part.x);
                std::copy_n(&driver.app.framebuffer().pixels()[start], static_cast<int>(part.width),
                            &window[start]);
            }
        }
    };
    copy_changes();
    for (const char* control : {"pad", "teach 0", "pad", "teach 1", "bay", "drawer", "language",
                                "help", "close dialog", "lessons", "lesson fruit", "console"}) {
        CAPTURE(control);
        control == std::string("pad") ? driver.draw(circle()) : driver.press(control);
        for (int frame = 0; frame < 3; ++frame) {
            driver.pass(330ms);
            copy_changes();
        }
        // A new size makes it paint everything afresh.
        driver.app.resize({1, 1});
        driver.app.paint();
        driver.app.resize(size);
        float painted = 0;
        for (const ui::Rect& part : driver.app.paint()) {
            painted += part.width * part.height;
        }
        REQUIRE(painted == size.width * size.height);
        CHECK(std::ranges::equal(window, driver.app.framebuffer().pixels()));
    }
}

TEST_CASE("At rest, no pixel is painted", "[app]") {
    AppDriver driver;
    CHECK(driver.frame());
    driver.app.pointer_move(driver.pixel_of("pad"));
    CHECK_FALSE(driver.frame());
}

TEST_CASE("A window of any shape can be drawn", "[app]") {
    AppDriver driver;
    for (const ui::PixelSize size : {ui::PixelSize{0, 0}, {1, 700}, {3000, 2}, {97, 61}}) {
        driver.app.resize(size);
        CHECK(driver.frame());
    }
}
