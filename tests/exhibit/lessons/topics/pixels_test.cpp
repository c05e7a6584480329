#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: pixels", "[exhibit]") {
    Pupil pupil("pixels");
    const auto top_row = [&] { pupil.drag_over(0, 5, {0, 1, 2, 3, 4}); };
    pupil.play("", top_row, [&] {
        top_row();
        pupil.drag_over(0, 5, {2, 7, 12, 17, 22});
    });
    std::string numbers;
    for (const CellGrid::Cell& cell : pupil.figure<CellGrid>(1).cells) {
        numbers += cell.text.english();
    }
    CHECK(numbers == "1111100100001000010000100");

    pupil.play(
        "Three", [&] { pupil.slide("Zoom", 3); }, [&] { pupil.slide("Zoom", 4); });
    CHECK(pupil.figure<CellGrid>().cells.front().text.arguments.size() == 3);

    const auto widen = [&] { pupil.slide("Width", 224); };
    pupil.play("About 150 000", widen, [&] {
        widen();
        pupil.press("Colour");
    });
    CHECK(pupil.reading() == "224 × 224 pixels × 3 colours = 150\u00a0528 numbers");
    pupil.finish();
}
