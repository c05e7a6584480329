#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: weighted-sum", "[exhibit]") {
    Pupil pupil("weighted-sum");
    pupil.slide("Weight: Distance (km)", 3);
    CHECK_THAT(pupil.arithmetic(), Contains("6 × 3 = 18"));
    pupil.next();
    CHECK(pupil.figure<Plot>().title.english() == "Two inputs: a plane");
    pupil.slide("Weight: Distance (km)", 3);
    pupil.slide("Weight: Climb (100 m)", 5);
    pupil.next();
    CHECK(pupil.stage().figures.size() == 1);
    pupil.slide("Weight: Distance (km)", 3);
    pupil.slide("Weight: Climb (100 m)", 5);
    pupil.slide("Weight: Headwind (m/s)", 0.5);
    pupil.next();
    pupil.slide("Weight: Area (m²)", 3);
    pupil.slide("Weight: To town (km)", -5);
    CHECK_THAT(pupil.arithmetic(), Contains("80 × 3 + 10 × (−5) = 190"));
    pupil.finish();
}
