#include "app_driver.hpp"

#include "catch.hpp"

#include <thread>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;
using ui::Key;

namespace {

void wait_for_console(AppDriver& driver) {
    driver.pass_until([&] {
        std::this_thread::sleep_for(100us);
        return !driver.console().busy() &&
               driver.app.console_mode().console_screen().file_dialog().step() !=
                   FileDialog::Step::working;
    });
}

} // namespace

TEST_CASE("Work is saved, forgotten and opened again", "[app]") {
    AppDriver driver;
    driver.draw(circle());
    driver.press("circle");
    wait_for_console(driver);
    const Potentiometers taught = driver.console().session().learner.machine.dials();
    const auto choose_file = [&](Key key) {
        driver.press(key);
        driver.app.console_mode().console_screen().file_dialog().picker().enter(driver.scratch /
                                                                                "");
        driver.type(U"猫.json");
        driver.press(Key::enter);
        wait_for_console(driver);
    };
    choose_file(Key::save);
    CHECK(std::filesystem::exists(driver.scratch / "猫.json"));

    driver.press("forget all");
    choose_file(Key::save);
    CHECK(driver.find("replace") != nullptr);
    driver.press(Key::escape);
    driver.press(Key::escape);

    driver.press("File");
    driver.press("task 0");
    const auto& controls = driver.app.controls().all();
    REQUIRE(std::ranges::count(controls, "猫.json", &ui::Control::label) > 0);
    driver.press("猫.json");
    driver.press("accept");
    wait_for_console(driver);
    CHECK(driver.console().session().learner.machine.dials() == taught);
}

TEST_CASE("Cells flip, and a picked dial turns by hand", "[app]") {
    AppDriver driver;
    const ui::View& view = driver.app.console_mode().console_screen().view();
    driver.press("retina", {0.02F, 0.07F});
    CHECK(driver.console().machine_in_view().retina().lit(20));
    driver.press("bay", {0.01F, 0.01F});
    CHECK(view.unit == 0);
    driver.press("hand dial", {0.9F, 0.5F});
    CHECK(driver.console().machine_in_view().dials().dial(0).travel() * Dial::stop_degrees ==
          Approx(90).margin(3));
    driver.press("retina", {0.98F, 0.02F});
    CHECK(view.cell == 19);
}

TEST_CASE("A dial that is dragged while its unit goes away turns nothing", "[app]") {
    AppDriver driver;
    Console& console = driver.console();
    fixtures::set_knob(console, knob_named("a-units"), 1024);
    wait_for_console(driver);
    driver.app.console_mode().console_screen().view().inspect(1000, {});
    const Point elsewhere = driver.pixel_of("hand dial", {0.1F, 0.5F});
    driver.app.pointer_down(driver.pixel_of("hand dial", {0.9F, 0.5F}));
    const bool by_key = GENERATE(true, false);
    while (console.can_undo()) {
        by_key ? driver.press(Key::undo) : driver.console().undo();
    }
    const Machine undone = console.session().learner.machine;
    REQUIRE(undone.plugboard().size() == 512);
    driver.app.pointer_move(elsewhere);
    driver.app.pointer_up();
    CHECK(console.session().learner.machine == undone);
    CHECK_FALSE(console.can_undo());
}

TEST_CASE("A machine is picked from an experiment's plot, and comes to the console", "[app]") {
    SlicedRunner runner;
    AppDriver driver(ConsoleStart{}, {.size = {1280, 800}, .runner = &runner});
    driver.press("Laboratory");
    driver.press("experiment bars");
    driver.pass_until([&] { return !driver.app.console_mode().laboratory().busy(); });
    driver.press("chart", {0.31F, 0.27F});
    driver.press("load");
    driver.pass_until([&] { return driver.find("pad") != nullptr; });
    CHECK(driver.console().session().learner.machine.plugboard().size() == 30);
}

TEST_CASE("Leaving from another screen saves the console's work", "[app]") {
    AppDriver driver;
    driver.draw(circle());
    driver.app.press_digit(1, U'+');
    driver.press("Lessons");
    CHECK_FALSE(driver.app.leave());

    AppDriver again(ConsoleStart{}, {.state_folder = driver.state_folder});
    again.press("Go on with your last work");
    wait_for_console(again);
    CHECK(again.console().session().deck->size() == 1);
}

TEST_CASE("Every key and switch on every screen has a label", "[app]") {
    AppDriver driver;
    driver.draw(circle());
    for (const char* control :
         {"teach 0", "cards", "drawer", "tab 1", "tab 2", "tab 3", "tab 4", "file", "close dialog",
          "lessons", "lesson fruit", "console", "laboratory"}) {
        driver.press(control);
        driver.pass(1s);
        for (const ui::Control& shown : driver.app.controls().all()) {
            CAPTURE(control, shown.id);
            CHECK((shown.role == ui::Role::surface || !shown.label.empty()));
        }
    }
}
