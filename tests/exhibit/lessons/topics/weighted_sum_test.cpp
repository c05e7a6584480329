#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: weighted-sum", "[exhibit]") {
    Pupil pupil("weighted-sum");
    pupil.play(
        "3", [&] { pupil.slide("Distance dial", 2); }, [&] { pupil.slide("Distance dial", 3); });
    CHECK(pupil.working() == "6 × 3 = 18");
    CHECK(pupil.answer() == "18 min");

    pupil.play(
        "", [&] { pupil.slide("Hill dial", 4); }, [&] { pupil.slide("Hill dial", 5); });
    pupil.figure<Estimates>().touch(2);
    CHECK(pupil.working() == "2 × 3 + 3 × 5 = 21");
    pupil.press("Show a plot");
    CHECK(pupil.figure<Plot>().points->size() == 4);

    pupil.play(
        "", [&] { pupil.slide("Wind dial", 2); }, [&] { pupil.slide("Wind dial", 1.5); });
    const auto set_area = [&] { pupil.slide("Area dial", 3); };
    pupil.play("Below zero", set_area, [&] {
        set_area();
        pupil.slide("Town dial", -5);
    });
    pupil.stroke("dial 1", {{0.5F, 0.05F}, {1, 0.5F}});
    CHECK(pupil.slider("Town dial").value == 5);
    pupil.finish();
}
