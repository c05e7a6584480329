#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: shortcut", "[exhibit]") {
    Pupil pupil("shortcut");
    pupil.press("Train itself");
    const auto largest = pupil.stage().arithmetic[1].arguments;
    CHECK(std::stod(largest[0].text) > std::stod(largest[1].text));
    pupil.next();
    CHECK_THAT(pupil.arithmetic(), Contains("same backgrounds: 40 of 40"));
    pupil.press("Swap the backgrounds");
    CHECK_THAT(pupil.arithmetic(), Contains("swapped: 0 of 40"));
    pupil.next();
    pupil.press("Mix the backgrounds");
    pupil.press("Train itself");
    pupil.finish();
}
