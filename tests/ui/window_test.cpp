#include "fixtures.hpp"

#include "mark1/ui/console/screen.hpp"
#include "mark1/ui/window.hpp"

#include <catch2/catch.hpp>

#include <future>

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Works the real window through the X server, as a hand would.
class Hand {
public:
    const Scratch scratch;

    Hand() { xdotool("search --sync --name Perceptron windowfocus --sync"); }

    void xdotool(const std::string& commands) {
        const std::string line = "LC_ALL=C.UTF-8 timeout 60 xdotool " + commands + " sleep 0.1";
        auto done = std::async(std::launch::async, [&] { return std::system(line.c_str()); });
        while (done.wait_for(5ms) != std::future_status::ready) {
            window_.frame(screen_);
        }
        window_.frame(screen_);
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

    void wait_for_motors() {
        while (console_.busy() || screen_.desk().step() == Desk::Step::working) {
            window_.frame(screen_);
            window_.pace();
        }
    }

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] Desk& desk() { return screen_.desk(); }
    [[nodiscard]] View& view() { return screen_.view(); }
    [[nodiscard]] Controls& controls() { return screen_.controls(); }

private:
    std::string move_to(const std::string& id, Point share) {
        const Control* control = controls().find(id);
        REQUIRE(control != nullptr);
        const Point at = window_.on_desktop(control->area.at(share));
        return "mousemove " + std::to_string(std::lround(at.x)) + ' ' +
               std::to_string(std::lround(at.y)) + ' ';
    }

    Console console_{Bench::usual()};
    Preferences preferences_{.muted = true};
    Window window_{{PixelSize{1280, 800}}, preferences_};
    ConsoleScreen screen_{console_, preferences_, scratch / "autosave"};
};

} // namespace

TEST_CASE("In the real window, two shapes are drawn, taught and recognised", "[ui]") {
    Hand hand;
    hand.click("speed 1");
    hand.draw(circle());
    CHECK_FALSE(answer_of(hand.console()));
    hand.click("teach 0");
    hand.draw(triangle());
    hand.click("teach 1");
    hand.wait_for_motors();
    CHECK(hand.console().bench().deck.size() == 2);

    hand.draw(circle({0.3F, 0.7F}, 0.2F));
    CHECK(answer_of(hand.console()) == "circle");
    hand.click("clear");
    hand.draw({{0.7F, 0.1F}, {0.95F, 0.5F}, {0.5F, 0.48F}, {0.7F, 0.1F}});
    CHECK(answer_of(hand.console()) == "triangle");
}

TEST_CASE("In the real window, the keyboard alone draws, teaches and undoes", "[ui]") {
    Hand hand;
    hand.xdotool("key Tab space Right Right Right Down Down Down space Escape");
    CHECK(hand.console().machine_in_view().retina().lit_count() > 50);
    hand.xdotool("key 2");
    CHECK(hand.console().bench().deck.size() == 1);
    hand.xdotool("key ctrl+z F1");
    CHECK(hand.console().bench().deck.size() == 0);
    CHECK(hand.view().help);
}

TEST_CASE("In the real window, a class gets an accented name", "[ui]") {
    Hand hand;
    hand.click("drawer");
    hand.click("tab 2");
    hand.click("add class");
    hand.xdotool("key --delay 120 k dead_circumflex o x BackSpace dead_caron n Return");
    CHECK(hand.console().bench().learner.classes.back() == "kôň");
}

TEST_CASE("In the real window, work is saved, forgotten and opened again", "[ui]") {
    Hand hand;
    hand.click("speed 2");
    hand.draw(circle());
    hand.click("teach 0");
    hand.wait_for_motors();
    const Potentiometers taught = hand.console().bench().learner.machine.dials();
    const auto type_path = [&] {
        hand.desk().picker().enter(hand.scratch / "");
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
    CHECK(hand.console().bench().learner.machine.dials() == taught);
}

TEST_CASE("In the real window, cells flip, and a picked dial turns by hand", "[ui]") {
    Hand hand;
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
