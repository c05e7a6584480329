#include "mark1/exhibit/lessons/figures/plane.hpp"
#include "mark1/learning/schoolbook/separability.hpp"
#include "mark1/support/random.hpp"

#include "catch.hpp"

using namespace mark1;

TEST_CASE("Whether a line exists is known exactly", "[exhibit]") {
    const auto exists = [](const std::vector<double>& values, const std::vector<bool>& classes) {
        return line_exists({2, values, classes});
    };
    CHECK(exists({0, 0, 1, 1, 2, 2}, {false, false, true}));
    CHECK_FALSE(exists({0, 0, 1, 1, 2, 2}, {false, true, false}));
    CHECK_FALSE(exists({5, 5, 5, 5}, {false, true}));
    CHECK_FALSE(exists({0, 0, 4, 0, 2, 0, 2, 3}, {false, false, true, true}));
    CHECK(exists({-200, -200, 200, 199, 0, 0}, {false, false, true}));

    // On a small grid the rule ends quickly if it ever does.
    Random random(1, Stream::order);
    for (int round = 0; round < 300; ++round) {
        Examples examples{2, {}, {}};
        for (int point = random.between(2, 6); point > 0; --point) {
            examples.add(
                std::array<double, 2>{1.0 * random.between(-2, 2), 1.0 * random.between(-2, 2)},
                point % 2 == 0);
        }
        RuleRun run(examples, false);
        while (run.corrections() < 2000 && run.step(1, 10) > 0) {
        }
        REQUIRE(run.converged() == line_exists(examples));
    }
}
