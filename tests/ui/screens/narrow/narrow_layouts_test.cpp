#include "app_driver.hpp"
#include "phone_check.hpp"

#include "mark1/ui/screens/console/screen.hpp"
#include "mark1/ui/screens/laboratory/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

auto phone_sizes() {
    return Catch::Generators::values(
        {PixelSize{390, 844}, PixelSize{390, 664}, PixelSize{360, 640}, PixelSize{768, 1024}});
}

} // namespace

TEST_CASE("On a phone, every view of the console fits the hand", "[ui][narrow]") {
    const PixelSize size = GENERATE(phone_sizes());
    const std::string language = GENERATE("en", "sv", "sk");
    const std::string set = GENERATE("", "doodles", "letters");
    CAPTURE(size.height, language, set);
    Phone phone(size, language);
    Console console(Session::usual());
    ConsoleScreen screen(console, phone.preferences);
    if (!set.empty()) {
        console.change(changes::choose_set(set));
    }
    phone.check_for_hand(screen);
    phone.visit(screen, {"next card", "teach 0", "train itself", "pause", "speed 2"});
    for (int frame = 0; frame < 3; ++frame) {
        screen.advance(50ms);
    }
    if (console.trains_itself()) {
        console.toggle_practice();
    }
    phone.visit(screen, {"next card", "why", "back", "bay", "close", "menu", "cards", "back"});
    if (set == "letters") {
        phone.visit(screen, {"more classes", "teach 25"});
    }
    phone.visit(screen,
                {"menu", "drawer", "tab 1", "tab 2", "tab 3", "tab 5", "tab 6", "tab 7", "tab 8",
                 "tab 4", "show map", "back", "show mistakes", "back", "pick cell", "close"});
    if (set.empty()) {
        phone.visit(screen, {"own things", "cancel own things", "menu", "help", "page on",
                             "close dialog", "menu", "file", "task 3", "close dialog", "menu",
                             "file", "compare pupils", "close dialog"});
        screen.file_dialog().begin(Output::machine);
        screen.file_dialog().picker().enter(MARK1_TESTS);
        phone.check_for_hand(screen);
        screen.file_dialog().read(Input::machine, "no such machine.json");
        screen.advance(20ms);
        phone.check_for_hand(screen);
        screen.file_dialog().close();
        console.rename_class("circle", "moon");
        REQUIRE(console.renaming());
        phone.check_for_hand(screen);
    }
}

TEST_CASE("On a phone, an unusual machine and earlier work fit too", "[ui][narrow]") {
    const PixelSize size = GENERATE(phone_sizes());
    const std::string language = GENERATE("en", "sv", "sk");
    CAPTURE(size.height, language);
    const Scratch scratch;
    {
        AppDriver earlier(ConsoleStart{}, {.state_folder = scratch / "state"});
        earlier.draw(circle());
        earlier.press("teach 0");
        REQUIRE_FALSE(earlier.app.leave());
    }
    Phone phone(size, language);
    Console console(Session::usual());
    ConsoleScreen screen(console, phone.preferences, scratch / "state/autosave");
    phone.check_for_hand(screen);
    CHECK(screen.controls().find("last work") != nullptr);
    screen.file_dialog().begin(Input::earlier_work);
    screen.advance(20ms);
    phone.check_for_hand(screen);
    phone.visit(screen, {"work 0"});
    screen.advance(20ms);

    console.add_class("a big yellow umbrella");
    phone.visit(screen, {"next card", "teach 2"});
    console.advance(60s);
    phone.check_for_hand(screen);

    console.change(changes::choose_set("digits"));
    fixtures::set_knob(console, knob_named("coding"), 1);
    fixtures::set_knob(console, knob_named("a-units"), 2048);
    phone.visit(screen, {"train itself", "menu", "bank up", "close dialog"});
    console.advance(1s);
    phone.check_for_hand(screen);
}

TEST_CASE("On a phone, the pad is largest, and is in view with the dials and the answer",
          "[ui][narrow]") {
    Phone phone(GENERATE(phone_sizes()), "en");
    Console console(Session::usual());
    ConsoleScreen screen(console, phone.preferences);
    phone.check(screen);
    const auto area_of = [&](const std::string& id) {
        const Control* control = screen.controls().find(id);
        REQUIRE(control != nullptr);
        return control->area;
    };
    for (const char* id : {"bay", "retina", "teach 0", "teach 1", "own things"}) {
        CHECK(area_of(id).width * area_of(id).height <
              area_of("pad").width * area_of("pad").height);
    }
    for (const TextRole role : {TextRole::answer, TextRole::sentence}) {
        CHECK(std::ranges::count(phone.canvas.texts_in_front(), role, &DrawnText::role) == 1);
    }
    phone.visit(screen, {"own things"});
    // An on-screen keyboard takes the lower half.
    CHECK(area_of("own thing 1").bottom() < phone.canvas.bounds().centre().y);
}

TEST_CASE("On a phone, an experiment can be read, and left", "[ui][narrow]") {
    const std::string language = GENERATE("en", "sv", "sk");
    Phone phone({390, 664}, language);
    Console console(Session::usual());
    phone.preferences.place = Place::laboratory;
    FileDialog file_dialog(console, nullptr, {});
    LaboratoryScreen screen(console, file_dialog, phone.preferences, TaskRunner::at_once(), 1);
    screen.advance(20ms);
    phone.visit(screen, {"page 1", "page 2", "experiment up", "page 1", "console"});
    CHECK(phone.preferences.place == Place::console);
}

TEST_CASE("No run of presses and turns of the phone breaks a screen", "[ui][narrow]") {
    const Place place = GENERATE(Place::console, Place::lessons);
    AppDriver driver(ConsoleStart{.place = place}, {.size = {360, 640}});
    if (place == Place::lessons) {
        driver.press("lesson mark-one");
    }
    Random random(1, Stream::order);
    for (int action = 0; action < 400; ++action) {
        driver.app.resize(action % 10 == 9 ? PixelSize{640, 360} : PixelSize{360, 640});
        const auto& controls = driver.app.controls().all();
        REQUIRE_FALSE(controls.empty());
        const Control control = controls[random.below(size_of(controls))];
        // Not those that write files, or leave the screen.
        const std::set<std::string> avoided{"file",   "lessons",     "laboratory", "console",
                                            "Finish", "All lessons", "own table"};
        if (control.enabled && !avoided.contains(control.id) && !avoided.contains(control.label)) {
            CAPTURE(action, control.id);
            CHECK(std::min(control.area.width, control.area.height) > 0);
            driver.press(control.id);
            driver.frame();
        }
    }
}
