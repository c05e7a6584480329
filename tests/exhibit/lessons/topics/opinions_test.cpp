#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: opinions", "[exhibit]") {
    Pupil pupil("opinions");
    const auto sort = [&](int scary_ones) {
        for (int face = 0; face < 12; ++face) {
            pupil.press(face < scary_ones ? "Scary" : "Friendly");
        }
    };
    pupil.play(
        "", [&] { sort(0); }, [&] { sort(5); });
    CHECK(pupil.figure<Gallery>(1).items.size() == 5);
    pupil.play("It is scary", nullptr, [&] { pupil.press("Start training"); });
    CHECK(pupil.reading() == "Training cards right: 12 of 12");
    for (const Gallery::Item& item : pupil.figure<Gallery>().items) {
        CHECK(item.caption.english().starts_with("It is "));
    }
    pupil.play(
        "One or two", [] {}, [&] { pupil.press("Ask it"); });

    // After Reset the faces with fangs are the scary ones, and the new face is like them.
    const auto move_a_face_from = [&](int pile) { pupil.figure<Gallery>(pile).touch(0); };
    pupil.play(
        "", [&] { move_a_face_from(0); },
        [&] {
            for (int moved = 0; moved < 4; ++moved) {
                move_a_face_from(2);
            }
        });
    pupil.finish();
}
