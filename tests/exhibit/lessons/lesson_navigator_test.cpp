#include "pupil.hpp"

#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/exhibit/lessons/lesson_navigator.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct NavigatorAtHand {
    /// Asks for the file in the playground, and does not wait.
    void ask_for_table(const std::string& text) {
        navigator.open(lesson_named("learning-rule"));
        navigator.go_by(navigator.player()->step_count() - 1);
        navigator.choose_table();
        navigator.table_picker()->name = scratch.write("own.csv", text);
        navigator.open_chosen_table();
    }

    void wait() {
        while (runner.step()) {
        }
        navigator.advance(0ms);
    }

    int points() {
        return std::get<Plot>(navigator.player()->stage().figures.front()).points->size();
    }

    Scratch scratch;
    SlicedRunner runner;
    LessonProgress progress;
    LessonNavigator navigator{runner, progress};
};

constexpr int penguins = 274;
constexpr const char* three_points = "x,y,class\n1,2,a\n3,1,b\n4,5,b\n";

} // namespace

TEST_CASE_METHOD(NavigatorAtHand, "A lesson goes on where it was left, until its last goal is met",
                 "[exhibit]") {
    const LessonEntry& pixels = lesson_named("pixels");
    for (int step = 0; step < pixels.steps; ++step) {
        navigator.open_from_menu(1);
        CHECK(navigator.player()->step_number() == step);
        navigator.go_by(pixels.steps);
        CHECK(navigator.player() == nullptr);
        CHECK_FALSE(progress.goal_met(pixels, step));
        CHECK_FALSE(progress.finished(pixels));

        navigator.open_from_menu(1);
        navigator.player()->solve();
        CHECK(navigator.advance(0ms)); // The step's dot has lit.
        navigator.go_to_menu();
    }
    CHECK(progress.finished(pixels));
    CHECK(progress.step_to_resume(pixels) == 0);
}

TEST_CASE_METHOD(NavigatorAtHand, "The keys do nothing under the history pages", "[exhibit]") {
    navigator.show_history(timeline_page());
    navigator.open_from_menu(0);
    CHECK(navigator.player() == nullptr);
    navigator.close_dialog();
    navigator.open_from_menu(size_of(lesson_list()));
    CHECK(navigator.player() == nullptr);
    navigator.open_from_menu(0);
    CHECK(navigator.player() != nullptr);
}

TEST_CASE_METHOD(NavigatorAtHand, "The pupil's own table is read in the background", "[exhibit]") {
    ask_for_table(three_points);
    navigator.advance(0ms);
    CHECK(navigator.share_read());
    CHECK(points() == penguins);
    wait();
    CHECK(points() == 3);
    CHECK_FALSE(navigator.in_dialog());
}

TEST_CASE_METHOD(NavigatorAtHand, "A table that is given up never arrives", "[exhibit]") {
    ask_for_table(three_points);
    navigator.close_dialog();
    wait();
    CHECK(points() == penguins);
    CHECK(navigator.table_picker() != nullptr);
}

TEST_CASE_METHOD(NavigatorAtHand, "A bad table is refused by name, and another can be chosen",
                 "[exhibit]") {
    ask_for_table("");
    wait();
    CHECK_THAT(navigator.failure().value_or(Message{}).english(), Contains("own.csv"));
    navigator.close_dialog();
    CHECK_FALSE(navigator.failure());
    CHECK(navigator.table_picker() != nullptr);
}
