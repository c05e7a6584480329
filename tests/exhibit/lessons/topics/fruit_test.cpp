#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: fruit", "[exhibit]") {
    Pupil pupil("fruit");
    const auto to_the_top = [&] {
        CHECK_THAT(pupil.reading(), Contains("4 of 10"));
        pupil.drag({{5, 7}, {5, 9.9}});
    };
    pupil.play("No", to_the_top, [&] {
        to_the_top();
        pupil.drag({{5, 9.9}, {5, 3.1}});
    });
    const Examples fruits = *pupil.figure<Plot>().points;
    std::array<double, 2> tallest{};
    for (int row = 0; row < fruits.size(); ++row) {
        double& record = tallest[fruits.second_class[row] ? 1 : 0];
        record = std::max(record, fruits[row][1]);
        CHECK(fruits.right_under({{0, 1}, fruits[row][1]}) <= 5);
    }
    CHECK(tallest[0] > tallest[1]);

    const auto move_handle = [&](bool left, Plot::Spot to) {
        const auto [leftmost, rightmost] =
            std::ranges::minmax(pupil.figure<Plot>().handles, {}, &Plot::Spot::x);
        pupil.drag({left ? leftmost : rightmost, to});
    };
    pupil.play(
        "",
        [&] {
            move_handle(true, {4.6, 5.4});
        },
        [&] {
            move_handle(true, {4.6, 5.4});
            move_handle(false, {8.6, 9});
        });

    const auto against_width = [&] { pupil.slide("Width dial", -1); };
    pupil.play("Below zero", against_width, [&] {
        against_width();
        pupil.slide("Threshold", 0.5);
    });
    CHECK(pupil.working() == "6 × (−1) + 7.5 × 1 = 1.5");
    CHECK(pupil.answer() == "lemon");

    pupil.play(
        "−0.4",
        [&] {
            pupil.drag({{8.6, 8.4}});
        },
        [&] {
            pupil.drag({{8, 7.6}});
        });
    CHECK(pupil.working() == "8 × (−1) + 7.6 × 1 = −0.4");
    CHECK(pupil.answer() == "orange");

    pupil.play(
        "", [&] { pupil.slide("k", 1); },
        [&] {
            pupil.slide("k", 1);
            pupil.slide("m", 0.5);
        });
    CHECK(pupil.reading() == "y = 1x + 0.5 sorts 10 of 10 right.");
    CHECK(pupil.slider("Width dial").value == -1);
    pupil.slide("Height dial", 2);
    CHECK(pupil.slider("k").value == 0.5);
    CHECK(pupil.slider("m").value == 0.25);
    pupil.finish();
}
