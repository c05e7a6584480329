#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: xor", "[exhibit]") {
    Pupil pupil("xor");
    for (int step = 0; step < 3; ++step) {
        pupil.press("Run");
        CHECK_THAT(pupil.arithmetic(), Contains(step < 2 ? "Done" : "round in circles"));
        pupil.next();
    }
    for (const int units : {1, 2, 3}) {
        CHECK_FALSE(pupil.reached());
        pupil.slide("A-units", units);
        pupil.press("Run");
    }
    pupil.finish();
}
