#include "layout_check.hpp"
#include "pupil.hpp"

#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Presses the key that shows these words, and waits until nothing moves.
void press_key_marked(const std::string& label, LessonScreen& screen, LayoutCheck& layout) {
    CAPTURE(label);
    screen.lay_out(layout.canvas, layout.size);
    const auto& controls = screen.controls().all();
    REQUIRE(std::ranges::count(controls, label, &Control::label) == 1);
    screen.press(std::ranges::find(controls, label, &Control::label)->area.centre());
    screen.controls().release();
    while (screen.advance(100ms)) {
    }
}

} // namespace

TEST_CASE("The tour's hints lead to its goals, by the words on the keys", "[ui]") {
    LayoutCheck layout({1920, 1080}, "en");
    LessonScreen screen(layout.preferences, TaskRunner::at_once());
    screen.open(lesson_named("mark-one"));
    const LessonPlayer& player = *screen.navigator().player();
    const auto press = [&](const std::string& label) { press_key_marked(label, screen, layout); };
    press("Skip →");
    press("Skip →");

    screen.lay_out(layout.canvas, layout.size);
    screen.press(screen.controls().find("bay")->area.centre());
    screen.controls().release();
    screen.lay_out(layout.canvas, layout.size);
    CHECK_FALSE(player.reached()); // Drawing meets no goal.
    CHECK(screen.advance(0ms));
    CHECK(player.reached());
    press("Reset");
    CHECK_FALSE(player.reached());
    press("Skip →");

    press("T");
    while (!player.on_last_step()) {
        press("Next →");
        for (int times = 0; times < 5 && !player.reached(); ++times) {
            std::ranges::for_each(labels_named_in(player.step().hint), press);
        }
    }
    press("Finish");
    CHECK(layout.preferences.finished_lessons.contains("mark-one"));
}

TEST_CASE("Every step of every lesson lays out cleanly, in every language", "[ui]") {
    const PixelSize size = GENERATE(PixelSize{1024, 768}, PixelSize{1920, 1080});
    const std::string language = GENERATE("en", "sv", "sk");
    LayoutCheck layout(size, language);
    LessonScreen screen(layout.preferences, TaskRunner::at_once());
    layout.check(screen);
    for (const Button& page : history_buttons(story_page(), [&](const HistoryPage& shown) {
             screen.navigator().show_history(shown);
         })) {
        page.press();
        layout.check(screen);
    }
    screen.press(Key::escape);
    for (const LessonEntry& entry : lesson_list()) {
        screen.open(entry);
        LessonPlayer& player = *screen.navigator().player();
        for (int step = 0; step < player.step_count(); ++step) {
            CAPTURE(size.width, language, entry.name, step);
            player.go_to(step);
            layout.check(screen);
            player.solve();
            layout.check(screen);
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
    screen.open(lesson_list()[3]);
    for (const auto& [field, typed] : {std::pair{"k value", U"1.0"}, {"m value", U"0,5"}}) {
        layout.check(screen);
        screen.press(screen.controls().find(field)->area.centre());
        for (const char32_t letter : std::u32string(typed)) {
            screen.type(letter);
        }
        screen.press(Key::enter);
    }
    CHECK(layout.catalogue(screen.navigator().player()->stage().arithmetic.front()) ==
          "y = 1x + 0,5");
    CHECK(screen.navigator().player()->reached());
}

TEST_CASE("No run of presses and keys breaks a lesson", "[ui]") {
    LayoutCheck layout({1024, 768}, "en");
    LessonScreen screen(layout.preferences, TaskRunner::at_once());
    Random random(1, Stream::order);
    for (const LessonEntry& entry : lesson_list()) {
        for (int action = 0; action < 200; ++action) {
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
