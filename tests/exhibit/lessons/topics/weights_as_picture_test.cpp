#include "pupil.hpp"

#include "mark1/exhibit/lessons/machine_lesson.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: weights-as-picture", "[exhibit]") {
    Pupil pupil("weights-as-picture");
    pupil.play(
        "In the middle", [] {}, [&] { pupil.press("Start training"); });
    const Machine machine = pupil.figure<DialPicture>().machine;
    const int gold = highest_dial(machine);
    int blue = gold;
    while (machine.dials().dial(blue).steps >= 0) {
        ++blue;
    }
    CHECK(blue - gold < 6);
    const auto touch = [&](int cell) { pupil.drag_over(1, Retina::side, {cell}); };

    pupil.play(
        "",
        [&] {
            touch(gold);
            touch(blue);
        },
        [&] {
            touch(gold);
            CHECK_THAT(pupil.reading(), Contains("speaks for a 1"));
            touch(blue);
            CHECK_THAT(pupil.reading(), Contains("speaks for a 0"));
            touch(0);
            CHECK_THAT(pupil.reading(), Contains("no say"));
        });
    pupil.play(
        "Three or fewer", [&] { touch(blue); }, [&] { touch(gold); });
    pupil.finish();
}
