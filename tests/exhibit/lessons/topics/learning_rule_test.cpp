#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: learning-rule", "[exhibit]") {
    Pupil pupil("learning-rule");
    CHECK(pupil.figure<Plot>().across.low == -200);
    // In all four quadrants and on an axis, with an upright line between them.
    for (const double x : {-50, 50}) {
        for (const double y : {-100, 0, 100}) {
            pupil.tap(x, y);
        }
        pupil.press("Add B");
    }
    pupil.next();
    CHECK_THAT(pupil.arithmetic(), Contains("w0 = 0    w1 = 0    w2 = 0"));
    for (int example = 0; example < 3; ++example) {
        pupil.press("One example");
        CHECK_THAT(pupil.arithmetic(),
                   Contains("Right, so nothing changes.\nw0 = 0    w1 = 0    w2 = 0"));
    }
    pupil.slide("Rate", 0.5);
    pupil.press("One example");
    CHECK_THAT(
        pupil.arithmetic(),
        Contains("w = (0; 0; 0) + 0.5 × 1 × (1; 1; −1.22)\nw0 = 0.5    w1 = 0.5    w2 = −0.61"));
    pupil.press("Bipolar");
    CHECK_THAT(pupil.arithmetic(), Contains("+ 0.5 × (1 − 0) × (1; 1; −1.22)"));
    pupil.press("Run");
    pupil.next();
    pupil.press("Sigmoid");
    CHECK(pupil.figure<Plot>(1).curves.size() == 2);
    pupil.press("Run");
    const auto plot = pupil.figure<Plot>();
    CHECK(plot.points->right_under(plot.boundary.value_or(Perceptron{{0, 0}})) == 6);
    pupil.next();
    pupil.press("Run");
    pupil.next();
    pupil.press("Scaled");
    pupil.press("Run");
    CHECK_THAT(pupil.arithmetic(), Contains("Corrections: 50\u00a0002"));
    pupil.next();
    pupil.press("XOR");
    pupil.press("Run");
    CHECK_THAT(pupil.arithmetic(), Contains("circles") || Contains("No line"));
    pupil.press("Delete");
    pupil.tap(1, 1);
    pupil.press("Run");
    CHECK_THAT(pupil.arithmetic(), Contains("Done"));
    pupil.press("Penguins");
    CHECK(pupil.sees_lit("Scaled"));
    pupil.press("Run");
    pupil.finish();
}
