#include "real_window.hpp"

#include "mark1/hosts/desktop/window.hpp"
#include "mark1/ui/screens/console/screen.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct ConsoleHand : RealWindow {
    ConsoleHand() : RealWindow({1280, 800}) { look_at(screen_); }

    void wait_for_motors() {
        wait_until(
            [&] { return !console_.busy() && file_dialog().step() != FileDialog::Step::working; });
    }

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] FileDialog& file_dialog() { return screen_.file_dialog(); }
    [[nodiscard]] View& view() { return screen_.view(); }

    const Scratch scratch;

private:
    Console console_{Session::usual()};
    ConsoleScreen screen_{console_, preferences, scratch / "autosave"};
};

} // namespace

TEST_CASE("In the real window, two shapes are drawn, taught and recognised", "[ui]") {
    ConsoleHand hand;
    hand.click("speed 1");
    hand.draw(circle());
    CHECK_FALSE(answer_of(hand.console()));
    hand.click("teach 0");
    hand.draw(triangle());
    hand.click("teach 1");
    hand.wait_for_motors();
    CHECK(hand.console().session().deck.size() == 2);

    hand.draw(circle({0.3F, 0.7F}, 0.2F));
    CHECK(answer_of(hand.console()) == "circle");
    hand.click("clear");
    hand.draw({{0.7F, 0.1F}, {0.95F, 0.5F}, {0.5F, 0.48F}, {0.7F, 0.1F}});
    CHECK(answer_of(hand.console()) == "triangle");
}

TEST_CASE("In the real window, the keyboard alone draws, teaches and undoes", "[ui]") {
    ConsoleHand hand;
    hand.xdotool("key Tab space Right Right Right Down Down Down space Escape");
    CHECK(hand.console().machine_in_view().retina().lit_count() > 50);
    hand.xdotool("key 2");
    CHECK(hand.console().session().deck.size() == 1);
    hand.xdotool("key ctrl+z F1");
    CHECK(hand.console().session().deck.size() == 0);
    CHECK(hand.view().help);
}

TEST_CASE("In the real window, a class gets an accented name", "[ui]") {
    ConsoleHand hand;
    hand.click("drawer");
    hand.click("tab 2");
    hand.click("add class");
    hand.xdotool("key --delay 120 k dead_circumflex o x BackSpace dead_caron n Return");
    CHECK(hand.console().session().learner.classes.back() == "kôň");
}

TEST_CASE("In the real window, work is saved, forgotten and opened again", "[ui]") {
    ConsoleHand hand;
    hand.click("speed 2");
    hand.draw(circle());
    hand.click("teach 0");
    hand.wait_for_motors();
    const Potentiometers taught = hand.console().session().learner.machine.dials();
    const auto type_path = [&] {
        hand.file_dialog().picker().enter(hand.scratch / "");
        hand.xdotool("key m i n e Return");
        hand.wait_for_motors();
    };
    hand.xdotool("key ctrl+s");
    type_path();
    CHECK(std::filesystem::exists(hand.scratch / "mine.json"));

    hand.click("forget all");
    hand.xdotool("key ctrl+s");
    type_path();
    CHECK(hand.controls().find("replace") != nullptr);
    hand.xdotool("key Escape Escape");

    hand.click("file");
    hand.click("task 0");

    hand.click("entry 1");
    hand.click("accept");
    hand.wait_for_motors();
    CHECK(hand.console().session().learner.machine.dials() == taught);
}

TEST_CASE("In the real window, cells flip, and a picked dial turns by hand", "[ui]") {
    ConsoleHand hand;
    hand.click("retina", {0.02F, 0.07F});
    CHECK(hand.console().machine_in_view().retina().lit(20));
    hand.click("bay", {0.01F, 0.01F});
    CHECK(hand.view().unit == 0);
    hand.click("hand dial", {0.9F, 0.5F});
    CHECK(hand.console().machine_in_view().dials().dial(0).travel() * Dial::stop_degrees ==
          Approx(90).margin(3));
    hand.click("retina", {0.98F, 0.02F});
    CHECK(hand.view().cell == 19);
}
