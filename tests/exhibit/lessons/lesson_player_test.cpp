#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("Any step may come first, short of its goal", "[exhibit]") {
    for (const LessonEntry& entry : lesson_list()) {
        for (int step = 0; step < entry.steps; ++step) {
            CAPTURE(entry.name, step);
            LessonPlayer player(entry, step);
            player.advance(100ms);
            CHECK_FALSE(player.reached());
        }
    }
}

TEST_CASE("Until the bet is placed, nothing can be tried and there is no hint", "[exhibit]") {
    LessonPlayer player(lesson_named("fruit"), 2);
    player.toggle_hint();
    CHECK_FALSE(player.hint_shown());
    CHECK(player.stage().sliders.empty());
    CHECK_FALSE(std::get<Plot>(player.stage().figures.back()).press);

    player.stage().buttons.front().press();
    CHECK(player.stage().sliders.size() == 3);
    player.solve();
    CHECK(player.outcome().value_or(LessonPlayer::Outcome{}).heading.english() ==
          "You bet on “Above zero”, but the answer is “Below zero”.");
}

TEST_CASE("A goal that was met in passing stays met, though nobody looked", "[exhibit]") {
    Pupil pupil("threshold");
    pupil.press("No");
    pupil.drag_over(0, 3, {1, 4, 7, 0});
    CHECK(pupil.player().reached());
}

TEST_CASE("A control that is left over from another step does nothing", "[exhibit]") {
    LessonPlayer player(lesson_named("pixels"));
    const auto flip = std::get<CellGrid>(player.stage().figures.front()).touch;
    const auto corner = [&] {
        return std::get<CellGrid>(player.stage().figures.back()).cells.front().text.english();
    };
    flip(0);
    CHECK(corner() == "1");
    player.go_to(0);
    flip(0);
    CHECK(corner() == "0");
    player.reset();
    flip(0);
    CHECK(corner() == "0");
}

TEST_CASE("In every language, a hint names its keys as they are labelled", "[exhibit]") {
    const Catalogue catalogue(GENERATE("sv", "sk"));
    for (const LessonEntry& entry : lesson_list()) {
        for (const LessonStep& step : entry.make()->steps()) {
            for (const std::string& label : labels_named_in(step.hint.english())) {
                CHECK_THAT(catalogue(step.hint), Contains(catalogue(formula(label.c_str()))));
            }
        }
    }
}
