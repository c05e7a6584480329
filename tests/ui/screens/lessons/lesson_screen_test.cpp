#include "phone_check.hpp"
#include "pupil.hpp"

#include "mark1/exhibit/lessons/history.hpp"

#include <list>

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// A step that has many sliders or buttons shows only some at a time.
void check_all_in_reach(Phone& phone, Screen& screen, const Stage& stage) {
    const auto shown = [&](const std::string& id) { return screen.controls().find(id) != nullptr; };
    screen.lay_out(phone.canvas, phone.size);
    // Copies, since each press makes the stage anew.
    const std::vector<Slider> sliders = stage.sliders;
    const std::vector<Button> buttons = stage.buttons;
    for (const Button& button : buttons) {
        for (int page = 0; page < 3 && !shown(button.id); ++page) {
            phone.visit(screen, {"more buttons"});
        }
        CHECK(shown(button.id));
    }
    for (const Slider& slider : sliders) {
        if (!shown(slider.id)) {
            phone.visit(screen, {"choose " + slider.id});
        }
        CHECK(shown(slider.id));
    }
}

/// One screen, laid out at several sizes in each language.
struct EveryLayout {
    EveryLayout() {
        for (const char* language : {"en", "sv", "sk"}) {
            for (const PixelSize size : {PixelSize{1024, 768}, {1366, 768}, {1920, 1080}}) {
                windows.emplace_back(size, language);
            }
            for (const PixelSize size : {PixelSize{390, 844}, {390, 664}}) {
                phones.emplace_back(size, language);
            }
        }
    }

    void check() {
        for (LayoutCheck& window : windows) {
            CAPTURE(window.size.width, window.preferences.language);
            window.check(screen);
        }
        for (Phone& phone : phones) {
            CAPTURE(phone.size.height, phone.preferences.language);
            phone.check_for_hand(screen);
        }
    }

    std::list<LayoutCheck> windows;
    std::list<Phone> phones;
    Preferences preferences;
    LessonScreen screen{preferences, TaskRunner::at_once()};
};

} // namespace

TEST_CASE_METHOD(EveryLayout, "The menu and the history pages are whole and legible", "[ui]") {
    check();
    for (const Button& page : history_buttons(timeline_page(), [&](const HistoryPage& shown) {
             screen.navigator().show_history(shown);
         })) {
        page.press();
        check();
    }
}

TEST_CASE_METHOD(EveryLayout, "Every step is whole and legible, and its solution meets its goal",
                 "[ui]") {
    for (const LessonEntry& entry : lesson_list()) {
        screen.open(entry);
        LessonPlayer& player = *screen.navigator().player();
        for (int step = 0; step < entry.steps; ++step) {
            CAPTURE(entry.name, step);
            player.go_to(step);
            if (player.open_bet() != nullptr) {
                check();
                player.stage().buttons.front().press();
            }
            check();
            player.toggle_hint();
            check();
            check_all_in_reach(phones.back(), screen, player.stage());
            player.solve();
            while (screen.advance(100ms)) {
            }
            CHECK(player.reached());
            check();
        }
    }
}

TEST_CASE("The check for missing glyphs can tell one", "[ui]") {
    const LayoutCheck layout({1024, 768}, "en");
    CHECK(layout.lacks_glyph({U"a中", {}, Font::plain, 20, {}}));
    CHECK_FALSE(layout.lacks_glyph({U"ľĽôÅ✓", {}, Font::plain, 20, {}}));
}

TEST_CASE("A slider's value can be typed with either decimal mark", "[ui]") {
    LayoutCheck layout({1024, 768}, "sv");
    LessonScreen screen(layout.preferences, TaskRunner::at_once());
    screen.open(lesson_named("fruit"), 4);
    for (const auto& [field, typed] : {std::pair{"k value", U"1.0"}, {"m value", U"0,5"}}) {
        layout.check(screen);
        screen.press(screen.controls().find(field)->area.centre());
        for (const char32_t letter : std::u32string(typed)) {
            screen.type(letter);
        }
        screen.press(Key::enter);
    }
    CHECK_THAT(layout.catalogue(screen.navigator().player()->stage().reading.value_or(Message{})),
               Contains("y = 1x + 0,5"));
    CHECK(screen.navigator().player()->reached());
}

TEST_CASE("No run of presses and keys breaks a lesson", "[ui]") {
    LayoutCheck layout({1024, 768}, "en");
    LessonScreen screen(layout.preferences, TaskRunner::at_once());
    Random random(1, Stream::order);
    for (const LessonEntry& entry : lesson_list()) {
        for (int action = 0; action < 150; ++action) {
            if (screen.navigator().player() == nullptr || action == 0) {
                screen.press(Key::escape);
                screen.open(entry);
            }
            screen.lay_out(layout.canvas, layout.size);
            const auto& controls = screen.controls().all();
            const Rect area = controls[random.below(size_of(controls))].area;
            screen.press(area.at(Point{real(random.below(100)), real(random.below(100))} * 0.01F));
            screen.lay_out(layout.canvas, layout.size);
            screen.controls().move(area.centre());
            screen.controls().release();
            screen.advance(200ms);
        }
        screen.open(entry);
        CHECK_FALSE(screen.navigator().player()->reached());
    }
}
