#include "real_window.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

struct ConsoleInWindow {
    AppDriver driver{ConsoleStart{.muted = true}};
    RealWindow hand{driver};

    [[nodiscard]] const Session& session() { return driver.console().session(); }
    void wait_for_motors() {
        driver.pass_until([&] { return !driver.console().busy(); });
    }
    void begin_new_class() {
        for (const char* control : {"drawer", "tab 2", "add class"}) {
            driver.press(control);
        }
    }
};

/// The server's keyboard has this layout for as long as it lives.
struct KeyboardLayout {
    KeyboardLayout(RealWindow& hand, const std::string& name) {
        // Until it has pressed a key, xdotool's keyboard is not the one that gets the layout.
        hand.xdotool("key Shift_L");
        hand.run("setxkbmap " + name);
    }
    ~KeyboardLayout() { CHECK(std::system("setxkbmap us") == 0); }
};

} // namespace

TEST_CASE_METHOD(ConsoleInWindow, "In the real window, two shapes are taught and recognised",
                 "[window]") {
    hand.draw(circle());
    hand.click("teach 0");
    hand.draw(triangle());
    hand.click("teach 1");
    wait_for_motors();
    CHECK(session().deck->size() == 2);

    hand.xdotool("search --name Perceptron windowsize --sync 1000 700");
    CHECK(driver.app.framebuffer().size() == ui::PixelSize{1000, 700});
    hand.draw(circle({0.3F, 0.7F}, 0.2F));
    CHECK(answer_of(driver.console()) == "circle");
}

TEST_CASE_METHOD(ConsoleInWindow,
                 "In the real window, the keyboard alone draws, teaches and undoes", "[window]") {
    hand.xdotool("key Tab space Right Right Right Down Down Down space Escape");
    CHECK(driver.console().machine_in_view().retina().lit_count() > 50);
    hand.xdotool("key 2");
    CHECK(session().deck->size() == 1);
    hand.xdotool("key ctrl+z F1");
    CHECK(session().deck->size() == 0);
    CHECK(driver.app.console_mode().console_screen().view().help);
}

TEST_CASE_METHOD(ConsoleInWindow, "In the real window, dead keys compose a name", "[window]") {
    begin_new_class();
    hand.xdotool("key --delay 120 k dead_circumflex o x BackSpace dead_caron n Return");
    wait_for_motors();
    CHECK(session().learner.classes.back() == "kôň");
}

TEST_CASE_METHOD(ConsoleInWindow, "The keys above the letters teach in any layout, and still type",
                 "[window]") {
    const auto [name, letters] =
        GENERATE(std::pair{"sk", "ľščť"}, std::pair{"fr", "é\"'("}, std::pair{"us", "2345"});
    const KeyboardLayout layout(hand, name);
    // A number of two digits is the code of a key's place; 10 is that of key 1.
    for (const int label : {0, 1}) {
        driver.draw(label == 0 ? circle() : triangle());
        hand.xdotool("key KP_Add key " + std::to_string(10 + label));
        wait_for_motors();
        REQUIRE(session().deck->size() == label + 1);
        CHECK(session().deck->cards().back().label == label);
    }
    begin_new_class();
    hand.xdotool("key 11 12 13 14 Return");
    wait_for_motors();
    CHECK(session().learner.classes.back() == letters);
}

TEST_CASE_METHOD(ConsoleInWindow, "A window that another program destroys is closed", "[window]") {
    CHECK(hand.window().is_open());
    hand.xdotool("search --name Perceptron windowclose");
    CHECK_FALSE(hand.window().is_open());
}
