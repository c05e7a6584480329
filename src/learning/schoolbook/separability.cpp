#include "mark1/learning/schoolbook/separability.hpp"

#include <algorithm>
#include <array>

namespace mark1 {
namespace {

using Spot = std::array<double, 2>;

Spot way(Spot from, Spot to) {
    return {to[0] - from[0], to[1] - from[1]};
}

/// The corners of one class's convex hull, by Andrew's monotone chain.
std::vector<Spot> hull_of(const Examples& examples, bool second_class) {
    std::vector<Spot> spots;
    for (int row = 0; row < examples.size(); ++row) {
        if (examples.second_class[row] == second_class) {
            spots.push_back({examples[row][0], examples[row][1]});
        }
    }
    std::ranges::sort(spots);
    std::vector<Spot> hull;
    for (int half = 0; half < 2; ++half, std::ranges::reverse(spots)) {
        const std::size_t start = hull.size();
        for (const Spot spot : spots) {
            for (; hull.size() >= start + 2; hull.pop_back()) {
                const Spot edge = way(hull[hull.size() - 2], hull.back());
                const Spot onward = way(hull.back(), spot);
                if (edge[0] * onward[1] > edge[1] * onward[0]) {
                    break;
                }
            }
            hull.push_back(spot);
        }
    }
    return hull;
}

std::pair<double, double> shadow_on(Spot axis, const std::vector<Spot>& hull) {
    const auto along = [&](Spot spot) { return axis[0] * spot[0] + axis[1] * spot[1]; };
    const auto [low, high] = std::ranges::minmax(hull, {}, along);
    return {along(low), along(high)};
}

} // namespace

bool line_exists(const Examples& examples) {
    const std::array hulls{hull_of(examples, false), hull_of(examples, true)};
    if (hulls[0].empty() || hulls[1].empty()) {
        return true;
    }
    // Two convex shapes are apart only if their shadows are apart across some edge; or, when all
    // the points are in a row, along that row.
    std::vector<Spot> axes{way(hulls[0].front(), hulls[1].front())};
    for (const auto& hull : hulls) {
        for (std::size_t corner = 1; corner < hull.size(); ++corner) {
            const Spot edge = way(hull[corner - 1], hull[corner]);
            axes.push_back({-edge[1], edge[0]});
        }
    }
    return std::ranges::any_of(axes, [&](Spot axis) {
        const auto [low, high] = shadow_on(axis, hulls[0]);
        const auto [other_low, other_high] = shadow_on(axis, hulls[1]);
        return high < other_low || other_high < low;
    });
}

} // namespace mark1
