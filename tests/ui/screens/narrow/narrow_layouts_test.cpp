#include "app_driver.hpp"
#include "layout_check.hpp"

#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/ui/screens/console/screen.hpp"
#include "mark1/ui/screens/laboratory/screen.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// A phone has three pixels for each of its browser's.
constexpr int density = 3;

struct Phone : LayoutCheck {
    Phone(PixelSize window, const std::string& language)
        : LayoutCheck({window.width * density, window.height * density}, language) {}

    /// Also that a finger can hit each key, and that each text can be read.
    void check_for_hand(Screen& screen) {
        check(screen);
        for (const Control& control : screen.controls().all()) {
            const float side =
                std::min(control.area.width, control.area.height) * canvas.scale() / density;
            if (side < 40 || !canvas.bounds().covers(control.area)) {
                FAIL_CHECK(control.id << " is " << side << " pixels, or leaves the window");
            }
        }
        // The smallest phone shows everything a little smaller.
        const float least = 10.9F * std::min(1.F, real(size.width) / (390 * density)) * density;
        for (const Shape& shape : canvas.shapes_in_front()) {
            const auto* text = std::get_if<TextShape>(&shape.form);
            if (text != nullptr && !text->letters.empty() && !text->in_picture &&
                real(text->size) < least) {
                FAIL_CHECK("“" << to_utf8(text->letters) << "” is too small");
            }
        }
    }

    /// Presses these controls in turn, and checks what each leads to.
    void visit(Screen& screen, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            CAPTURE(id);
            screen.lay_out(canvas, size);
            const Control* control = screen.controls().find(id);
            REQUIRE(control != nullptr);
            screen.press(control->area.centre());
            screen.controls().release();
            screen.advance(20ms);
            check_for_hand(screen);
        }
    }
};

/// A step that has many sliders or buttons shows only some at a time.
void check_all_in_reach(Phone& phone, Screen& screen, const Stage& stage) {
    const auto shown = [&](const std::string& id) { return screen.controls().find(id) != nullptr; };
    // Copies, since each press makes the stage anew.
    const std::vector<Slider> sliders = stage.sliders;
    const std::vector<Button> buttons = stage.buttons;
    for (const Button& button : buttons) {
        const std::string& id = button.id;
        for (int page = 0; page < 3 && !shown(id); ++page) {
            phone.visit(screen, {"more buttons"});
        }
        CHECK(shown(id));
    }
    for (const Slider& slider : sliders) {
        const std::string& id = slider.id;
        if (!shown(id)) {
            phone.visit(screen, {"choose " + id});
        }
        CHECK(shown(id));
    }
}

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
    console.set_knob(knob_named("coding"), 1);
    console.set_knob(knob_named("a-units"), 2048);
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

TEST_CASE("On a phone, every step of every lesson fits the hand", "[ui][narrow]") {
    const PixelSize size = GENERATE(phone_sizes());
    const std::string language = GENERATE("en", "sv", "sk");
    CAPTURE(size.height, language);
    Phone phone(size, language);
    LessonScreen screen(phone.preferences, TaskRunner::at_once());
    phone.check_for_hand(screen);
    for (const Button& page : history_buttons(story_page(), [&](const HistoryPage& shown) {
             screen.navigator().show_history(shown);
         })) {
        page.press();
        phone.check_for_hand(screen);
        if (screen.controls().find("page on") != nullptr) {
            phone.visit(screen, {"page on", "page on"});
        }
    }
    screen.press(Key::escape);
    for (const LessonEntry& entry : lesson_list()) {
        screen.open(entry);
        LessonPlayer& player = *screen.navigator().player();
        for (int step = 0; step < player.step_count(); ++step) {
            CAPTURE(entry.name, step);
            phone.check_for_hand(screen);
            CHECK(std::ranges::count(phone.canvas.texts_in_front(),
                                     phone.catalogue(player.step().text), &DrawnText::words) == 1);
            phone.visit(screen, {"hint", "solution"});
            check_all_in_reach(phone, screen, player.stage());
            if (player.on_last_step()) {
                break;
            }
            screen.press(Key::right);
        }
    }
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
