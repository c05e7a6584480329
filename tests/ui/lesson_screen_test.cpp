#include "layout_check.hpp"

#include "mark1/ui/screens/lessons/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("Every step of every lesson lays out cleanly, in every language", "[ui]") {
    const PixelSize size = GENERATE(PixelSize{1024, 768}, PixelSize{1920, 1080});
    const std::string language = GENERATE("en", "sv", "sk");
    LayoutCheck layout(size, language);
    LessonScreen screen(layout.preferences);
    layout.check(screen);
    for (int page = 0; page < size_of(history_pages()); ++page) {
        screen.open_history(page);
        layout.check(screen);
    }
    screen.press(Key::escape);
    for (const LessonEntry& entry : lesson_list()) {
        screen.open(entry);
        LessonPlayer& player = *screen.player();
        for (int step = 0; step < size_of(player.lesson().steps()); ++step) {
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
    LessonScreen screen(layout.preferences);
    screen.open(lesson_list()[3]);
    for (const auto& [field, typed] : {std::pair{"k value", U"1.0"}, {"m value", U"0,5"}}) {
        layout.check(screen);
        screen.press(screen.controls().find(field)->area.centre());
        for (const char32_t letter : std::u32string(typed)) {
            screen.type(letter);
        }
        screen.press(Key::enter);
    }
    CHECK(layout.catalogue(screen.player()->lesson().stage().arithmetic.front()) == "y = 1x + 0,5");
    CHECK(screen.player()->reached());
}

TEST_CASE("No run of presses and keys breaks a lesson", "[ui]") {
    LayoutCheck layout({1024, 768}, "en");
    LessonScreen screen(layout.preferences);
    Random random(1, Stream::order);
    for (const LessonEntry& entry : lesson_list()) {
        for (int action = 0; action < 200; ++action) {
            if (screen.player() == nullptr || action == 0) {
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
        CHECK_FALSE(screen.player()->reached());
    }
}
