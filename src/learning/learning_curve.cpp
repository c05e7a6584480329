#include "mark1/learning/learning_curve.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <bit>

namespace mark1 {

void LearningCurve::add_point() {
    points.push_back(static_cast<int>(cards_per_point >= window
                                          ? gathered / cards_per_point
                                          : std::int64_t{all_right} * std::popcount(recent) /
                                                std::min<std::int64_t>(cards, window)));
    gathered = 0;
    if (size_of(points) == most_points) {
        for (std::size_t point = 0; point < most_points / 2; ++point) {
            points[point] = (points[2 * point] + points[2 * point + 1]) / 2;
        }
        points.resize(most_points / 2);
        cards_per_point *= 2;
    }
}

} // namespace mark1
