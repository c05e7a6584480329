#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: threshold", "[exhibit]") {
    Pupil pupil("threshold");
    pupil.touch(0, {1, 4, 7});
    CHECK(pupil.arithmetic() ==
          "0 + 1 + 0 + 0 + 0 + 0 + 0 + 1 + 0\nThe sum 2 is greater than 0: output 1\n");
    pupil.next();
    pupil.touch(0, {1, 7, 3, 5});
    CHECK_THAT(pupil.arithmetic(), Contains("The sum −2 is not greater than 0: output 0"));
    pupil.next();
    pupil.touch(0, {1, 7});
    CHECK_THAT(pupil.arithmetic(), Contains("The sum 0 is not greater than 0: output 0"));
    pupil.next();
    pupil.slide("Threshold", 1.5);
    CHECK_FALSE(pupil.reached());
    pupil.slide("Threshold", 2);
    pupil.next();
    pupil.touch(1, {3});
    pupil.finish();
}
