#include "mark1/learning/learning_curve.hpp"

#include "mark1/support/size_of.hpp"

#include <bit>

namespace mark1 {

void LearningCurve::record(bool right) {
    recent = (recent << 1U | static_cast<std::uint32_t>(right)) & ((1U << window) - 1);
    const std::int64_t score = std::int64_t{all_right} * std::popcount(recent);
    gathered += ++cards < window ? score / cards : score / window;
    if ((cards & (cards_per_point - 1)) != 0) {
        return;
    }
    points.push_back(static_cast<int>(gathered / cards_per_point));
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
