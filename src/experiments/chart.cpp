#include "mark1/experiments/chart.hpp"

#include <cmath>
#include <numbers>

namespace mark1 {

Chart::Chart(const Results& results) : plan(results.plan) {
    const int measures = size_of(plan->measures);
    up = measures == 1 ? plan->measures.front().name : Message{};
    for (const Level& series : plan->series) {
        for (const Measure& measure : plan->measures) {
            Curve& curve = curves.emplace_back();
            if (plan->series.size() > 1) {
                curve.name.push_back(series.label);
            }
            if (measures > 1) {
                curve.name.push_back(measure.name);
            } else if (curve.name.empty()) {
                curve.name.push_back(message("Ours"));
            }
        }
    }
    for (const auto& [condition, estimates] : results.rows) {
        for (int measure = 0; measure < measures; ++measure) {
            curves[condition.series * measures + measure].marks.push_back(
                {condition, across(condition.place), estimates[measure]});
        }
    }
}

std::vector<std::pair<double, double>> Chart::marker(int curve) {
    struct Polygon {
        int corners;
        double turned; ///< In steps from one corner to the next.
        double radius;
    };
    constexpr std::array<Polygon, pens.size()> shapes{
        {{16, 0, 1}, {4, 0.5, 1.2}, {3, 0, 1.35}, {4, 0, 1.3}, {3, 0.5, 1.35}, {5, 0, 1.15}}};
    const auto [corners, turned, radius] = shapes[curve];
    std::vector<std::pair<double, double>> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turned) / corners;
        points.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
    }
    return points;
}

} // namespace mark1
