#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: pixels", "[exhibit]") {
    Pupil pupil("pixels");
    pupil.touch(0, {0, 1, 2, 3, 4, 7, 12, 17, 22});
    CHECK(pupil.figure<CellGrid>(0).cells[0].tone == CellGrid::Tone::ink);
    CHECK(pupil.figure<CellGrid>(1).cells[0].text.english() == "1");
    CHECK_THAT(pupil.arithmetic(), Contains("25 numbers. Ones: 9. Zeros: 16."));
    pupil.next();
    pupil.slide("Zoom", 4);
    CHECK(pupil.figure<CellGrid>(1).cells[4].text.arguments.size() == 3);
    pupil.next();
    pupil.slide("Side", 224);
    pupil.press("Colour");
    CHECK_THAT(pupil.arithmetic(),
               Contains("= 50\u00a0176") && Contains("= 150\u00a0528") && Contains("has 400"));
    pupil.finish();
}
