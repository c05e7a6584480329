#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: weights-as-picture", "[exhibit]") {
    Pupil pupil("weights-as-picture");
    pupil.press("Train itself");
    pupil.next();
    for (const auto& [cell, meaning] :
         {std::pair{210, "speaks for"}, {224, "speaks against"}, {0, "has no say"}}) {
        pupil.figure<DialPicture>().touch(cell);
        CHECK_THAT(pupil.arithmetic(), Contains(meaning));
    }
    pupil.next();
    pupil.touch(0, {210});
    pupil.finish();
}
