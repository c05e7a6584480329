#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: threshold", "[exhibit]") {
    Pupil pupil("threshold");
    const auto upright = [&] { pupil.drag_over(0, 3, {1, 4, 7}); };
    const auto flat = [&] { pupil.drag_over(0, 3, {3, 4, 5}); };
    const auto sum = [&] { return pupil.figure<PerceptronDiagram>().sum; };
    CHECK_FALSE(sum());
    pupil.play("Yes", flat, upright);
    CHECK(sum() == 2);
    CHECK(pupil.answer() == "yes: 1");

    pupil.play("−2", upright, flat);
    CHECK(sum() == -2);
    CHECK(pupil.answer() == "no: 0");

    const auto above = [&] { pupil.drag_over(0, 3, {1}); };
    pupil.play("No", above, [&] {
        above();
        pupil.drag_over(0, 3, {7});
    });
    CHECK(sum() == 0);

    pupil.play(
        "", [&] { pupil.slide("Threshold", 1.5); }, [&] { pupil.slide("Threshold", 2); });
    const auto touch_dials = [&](const std::vector<int>& dials) {
        for (const int dial : dials) {
            pupil.drag_over(1, 3, {dial});
        }
    };
    pupil.play(
        "",
        [&] {
            touch_dials({1, 7});
        },
        [&] {
            touch_dials({1, 7, 3, 3, 5, 5});
        });
    pupil.finish();
}
