#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: story", "[exhibit]") {
    Pupil pupil("story");
    const auto only_wait = [] {};
    const auto train = [&] { pupil.press("Start training"); };
    pupil.play(
        "", [&] { pupil.press("Signal 1"); },
        [&] {
            pupil.press("Signal 1");
            pupil.press("Signal 2");
        });
    pupil.play(
        "", [&] { pupil.slide("Dial", 1); }, [&] { pupil.slide("Dial", 1.5); });
    pupil.play("Nearly all", only_wait, [&] { pupil.press("Show the cards"); });
    const auto tries = pupil.figure<Gallery>();
    CHECK(tries.items.size() == 50);
    CHECK(tries.items.front().verdict == Verdict::wrong);
    pupil.play("All or nearly all", only_wait, train);
    CHECK(pupil.reading() == "Training cards right: 26 of 26");
    pupil.play("No", only_wait, train);
    pupil.play("43 years", nullptr, only_wait);
    const auto touch_the_second = [&] { pupil.stroke("figure 0", {{0.5F, 0.5F}}); };
    pupil.play("Almost to the Moon", touch_the_second, [&] {
        touch_the_second();
        pupil.stroke("figure 0", {{0.85F, 0.5F}});
    });
    pupil.play("Nothing at all", nullptr, only_wait);
    CHECK_THAT(pupil.outcome().heading.english(), Contains("You chose"));
    pupil.finish();
}
