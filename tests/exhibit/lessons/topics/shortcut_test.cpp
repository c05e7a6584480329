#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: shortcut", "[exhibit]") {
    Pupil pupil("shortcut");
    const auto train = [&] { pupil.press("Start training"); };
    pupil.play(
        "Those on the background", [] {}, train);
    pupil.play(
        "Hardly any", [&] { CHECK_THAT(pupil.reading(), Contains("40 of 40")); },
        [&] { pupil.press("Swap the backgrounds"); });
    CHECK_THAT(pupil.reading(), Contains("swapped: 0 of 40"));
    pupil.play("Better photos", train, [&] {
        pupil.press("Mix the backgrounds");
        train();
    });
    pupil.finish();
}
