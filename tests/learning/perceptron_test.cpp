#include "mark1/learning/schoolbook/perceptron.hpp"
#include "mark1/support/random.hpp"

#include "catch.hpp"

using namespace mark1;

TEST_CASE("The small perceptron finds a line in any units", "[learning]") {
    Random random(GENERATE(1, 2, 3), Stream::order);
    Examples examples{3, {}, {}};
    for (int row = 0; row < 200; ++row) {
        const double grams = random.between(3000, 6000);
        const double millimetres = random.between(130, 210) / 10.0;
        if (const double side = grams / 300 - millimetres + 2; std::abs(side) > 0.05) {
            examples.add(std::array{grams, millimetres, 2024.0}, side > 0);
        }
    }
    const Fit result = fit(examples);
    CHECK(result.converged);
    CHECK(examples.right_under(result.perceptron) == examples.size());
    CHECK(result.perceptron.weights[2] == 0);
}

TEST_CASE("The small perceptron does not converge on XOR, and keeps its best try", "[learning]") {
    const Examples exclusive{2, {0, 0, 0, 1, 1, 0, 1, 1}, {false, true, true, false}};
    const Fit result = fit(exclusive);
    CHECK_FALSE(result.converged);
    CHECK(exclusive.right_under(result.perceptron) == 3);
}
