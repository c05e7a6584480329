#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("Each step starts short of its goal, and its solution reaches it", "[exhibit]") {
    for (const LessonEntry& entry : lesson_list()) {
        LessonPlayer player(entry);
        for (int step = 0; step < player.step_count(); ++step) {
            CAPTURE(entry.name, step);
            player.go_to(step);
            // The second time, the step is the first that the lesson sets up.
            for (int time = 0; time < 2; ++time) {
                player.advance(100ms);
                CHECK_FALSE(player.reached());
                player.solve();
                while (player.advance(100ms)) {
                }
                CHECK(player.reached());
                player.reset();
            }
        }
    }
}

TEST_CASE("The solution of the last step of the tour opens the myths", "[exhibit]") {
    LessonPlayer player(lesson_named("mark-one"));
    player.go_to(player.step_count() - 1);
    player.solve();
    CHECK(std::get<HistoryPage>(player.stage().figures.front()).title.english() == "Four myths");
}

TEST_CASE("A goal that was met in passing stays met, though nobody looked", "[exhibit]") {
    Pupil pupil("threshold");
    pupil.touch(0, {1, 4, 7, 0});
    CHECK(pupil.reached());
}

TEST_CASE("A control that is left over from another step does nothing", "[exhibit]") {
    LessonPlayer player(lesson_named("pixels"));
    const auto flip = std::get<CellGrid>(player.stage().figures.front()).touch;
    const auto ones = [&] { return player.stage().arithmetic.front().arguments[1].text; };
    flip(0);
    CHECK(ones() == "1");
    player.go_to(0);
    flip(0);
    CHECK(ones() == "0");
    player.reset();
    flip(0);
    CHECK(ones() == "0");
}
