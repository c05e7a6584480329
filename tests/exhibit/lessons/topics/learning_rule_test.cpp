#include "pupil.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("Lesson: learning-rule", "[exhibit]") {
    Pupil pupil("learning-rule");
    const auto only_wait = [] {};
    const auto motors = [&] { pupil.press("Start the motors"); };
    const auto run = [&] { pupil.press("Run"); };
    const auto one_example = [&] { pupil.press("One example"); };

    CHECK(pupil.working() == "6 × 1 + 8 × (−1) = −2");
    pupil.play("Turn them up", only_wait, motors);
    CHECK(pupil.working() == "6 × 7 + 8 × 7 = 98");
    pupil.play(
        "Turn them down", [&] { CHECK(pupil.working() == "7 × 7 + 6 × 7 = 91"); }, motors);
    CHECK(pupil.working() == "7 × 0 + 6 × 1 = 6");
    pupil.play("Leave them", only_wait, motors);
    CHECK(pupil.working() == "5 × 0 + 7 × 1 = 7");
    pupil.play("From 5 to 50", one_example, run);
    CHECK_THAT(pupil.outcome().finding.english(), Contains("13 corrections"));

    // In all four quadrants and on an axis, with an upright line between them.
    const auto three_at = [&](double x) {
        for (const double y : {-100, 0, 100}) {
            pupil.drag({{x, y}});
        }
    };
    pupil.play(
        "",
        [&] {
            three_at(-50);
            run();
        },
        [&] {
            three_at(-50);
            pupil.press("Add circles");
            three_at(50);
            run();
        });
    CHECK(pupil.figure<Plot>().across.low == -200);

    pupil.play("About 50 000", run, [&] {
        run();
        pupil.press("Scaled");
        run();
    });
    CHECK_THAT(pupil.outcome().finding.english(), Contains("50\u00a0002"));

    const auto weights = [&] {
        std::vector<double> all;
        for (const auto& input : pupil.figure<PerceptronDiagram>().inputs) {
            all.push_back(input.weight);
        }
        return all;
    };
    pupil.play(
        "",
        [&] {
            CHECK(weights() == std::vector<double>{0, 0, 0});
        },
        one_example);
    CHECK(weights() == std::vector<double>{1, 2, 3});

    pupil.play(
        "",
        [&] {
            pupil.slide("Rate", 0.5);
            const std::string promised = pupil.reading();
            CHECK_THAT(promised, Contains("0 + 0.5 × (1 − 0) × "));
            one_example();
            CHECK(weights()[0] == 0.5);
            CHECK(promised.ends_with("= " + decimal(weights()[1]).text));
        },
        [&] {
            for (int times = 0; times < 4; ++times) {
                one_example();
            }
        });

    std::vector<double> binary;
    pupil.play(
        "No",
        [&] {
            run();
            binary = weights();
        },
        [&] {
            pupil.press("Bipolar");
            CHECK_THAT(pupil.reading(), Contains("0 + 1 × 1 × "));
            run();
        });
    CHECK(weights() == binary);

    pupil.play(
        "",
        [&] {
            pupil.drag({{1, 0.7}});
        },
        [&] { pupil.slide("Sum", 0); });
    CHECK(pupil.reading() == "Step function: 0. Sigmoid: 0.5.");

    pupil.play(
        "",
        [&] {
            pupil.press("XOR");
            run();
            CHECK_THAT(pupil.reading(), Contains("No straight line"));
            pupil.press("Delete");
            pupil.drag({{1, 1}});
            run();
            CHECK_THAT(pupil.reading(), Contains("every example right"));
        },
        [&] {
            pupil.press("Penguins");
            run();
        });
    pupil.finish();
}
