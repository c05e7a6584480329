#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: mark-one", "[exhibit]") {
    Pupil pupil("mark-one");
    Console& console = *pupil.tour().console;
    CHECK_FALSE(console.session().learner.settings.aids.dead_zone);
    pupil.tour().unit_picked();
    pupil.next();
    draw(console, circle());
    pupil.wait();
    pupil.next();
    pupil.tour().unit_picked();
    pupil.next();
    console.teach(1);
    pupil.wait();
    pupil.next();
    CHECK(answer_of(console) == "T");
    CHECK_FALSE(console.session().learner.settings.aids.framing);
    for (int cells = 0; cells < 5 && !pupil.reached(); ++cells) {
        pupil.press("← Left");
    }
    pupil.next();
    pupil.press_on_the_console("Train itself", &Console::toggle_practice);
    CHECK_THAT(console.notice().value_or(Message{}).english(), Contains("gave up"));
    pupil.press("Random wiring");
    pupil.next();
    pupil.press("Past 1960");
    CHECK_FALSE(pupil.reached());
    pupil.press("Four myths");
    pupil.finish();
}
