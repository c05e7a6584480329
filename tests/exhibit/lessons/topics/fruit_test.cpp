#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: fruit", "[exhibit]") {
    Pupil pupil("fruit");
    CHECK(pupil.slider("k").value == 0);
    CHECK_THAT(pupil.arithmetic(), Contains("4 of 10"));
    const Examples fruits = *pupil.figure<Plot>().points;
    std::array<double, 2> tallest{};
    for (int row = 0; row < fruits.size(); ++row) {
        double& record = tallest[fruits.second_class[row] ? 1 : 0];
        record = std::max(record, fruits[row][1]);
    }
    CHECK(tallest[0] > tallest[1]);
    pupil.slide("k", 1);
    pupil.slide("m", 0.5);
    pupil.next();
    pupil.slide("Width weight", -1);
    pupil.slide("Threshold", 0.5);
    CHECK_THAT(pupil.arithmetic(), Contains("y = 1x + 0.5") && Contains("10 of 10"));
    pupil.next();
    pupil.tap(6, 7.5);
    CHECK_THAT(pupil.arithmetic(), Contains("6 × (−1) + 7.5 × 1 = 1.5 > 0.5 → lemon"));
    pupil.tap(8, 7.6);
    CHECK_THAT(pupil.arithmetic(), Contains("8 × (−1) + 7.6 × 1 = −0.4 ≤ 0.5 → orange"));
    pupil.slide("Height weight", 2);
    CHECK(pupil.slider("k").value == 0.5);
    CHECK(pupil.slider("m").value == 0.25);
    pupil.slide("k", 1.5);
    CHECK(pupil.slider("Width weight").value == -3);
    pupil.finish();
}
