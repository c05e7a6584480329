#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: mark-one", "[exhibit]") {
    Pupil pupil("mark-one");
    const Point middle{0.5F, 0.5F};
    const auto touch_the_racks = [&] { pupil.stroke("room part 4", {middle}); };
    pupil.play("", touch_the_racks, [&] {
        touch_the_racks();
        touch_the_racks();
    });
    const auto draw = [&] { pupil.stroke("pad", {{0.2F, 0.2F}, {0.8F, 0.7F}}); };
    const auto touch_a_dial = [&] { pupil.stroke("bay", {middle}); };
    pupil.play("", touch_a_dial, draw);
    pupil.play("", draw, touch_a_dial);
    pupil.play(
        "", [&] { pupil.press("L"); }, [&] { pupil.press("T"); });
    pupil.play(
        "No", [] {},
        [&] {
            for (int times = 0; times < 4; ++times) {
                pupil.press("Move left");
            }
        });
    const auto train = [&] { pupil.press("Start training"); };
    pupil.play(
        "No", [] {}, train);
    pupil.play(
        "Yes", [] {}, train);
    const auto next = [&] { pupil.press("Next myth"); };
    pupil.play(
        "",
        [&] {
            next();
            next();
        },
        [&] {
            next();
            next();
            next();
        });
    pupil.finish();
}
