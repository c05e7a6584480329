#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: xor", "[exhibit]") {
    Pupil pupil("xor");
    const auto run = [&] { pupil.press("Run"); };
    const auto touch_a_case = [&] { pupil.drag({{0, 1}}); };
    const auto threshold = [&] { return pupil.figure<PerceptronDiagram>().threshold; };
    pupil.play("", touch_a_case, run);
    // The sums are 0, 2 and 4, so the line passes through no point.
    CHECK(pupil.working() == "1 × 2 + 1 × 2 = 4");
    CHECK(threshold() == 3);
    pupil.play("Yes", touch_a_case, run);
    CHECK(pupil.working() == "1 × 2 + 1 × 2 = 4");
    CHECK(threshold() == 1);
    pupil.play("No", touch_a_case, run);
    CHECK_THAT(pupil.reading(), Contains("repeating"));

    pupil.play(
        "3",
        [&] {
            pupil.drag({{0.5, 0.5}, {0.5, 1.4}});
        },
        [&] {
            pupil.drag(
                {std::ranges::max(pupil.figure<Plot>().handles, {}, &Plot::Spot::x), {0.5, -0.49}});
        });

    const auto add = [&] { pupil.press("Add a helper"); };
    pupil.play(
        "",
        [&] {
            add();
            run();
        },
        [&] {
            add();
            add();
            run();
        });
    const auto plot = pupil.figure<Plot>();
    CHECK(plot.curves.size() == 3);
    for (int row = 0; row < 4; ++row) {
        CHECK_FALSE(plot.gets_wrong(row));
    }
    pupil.finish();
}
