#include "mark1/exhibit/lessons/figures/plot.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

Plot::Outline frame_of(const Plot& plot) {
    return {{plot.across.low, plot.up.low},
            {plot.across.high, plot.up.low},
            {plot.across.high, plot.up.high},
            {plot.across.low, plot.up.high}};
}

struct CutOutline {
    std::array<Plot::Outline, 2> sides;
    Plot::Outline crossings;
};

CutOutline cut(const Plot::Outline& outline, const Perceptron& line) {
    CutOutline parts;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Plot::Spot from = outline[corner];
        const Plot::Spot to = outline[(corner + 1) % outline.size()];
        const double here = line.sum(from.inputs()) - line.threshold;
        const double there = line.sum(to.inputs()) - line.threshold;
        parts.sides[here > 0 ? 1 : 0].push_back(from);
        if ((here > 0) != (there > 0)) {
            const Plot::Spot crossing = between(from, to, here / (here - there));
            parts.sides[0].push_back(crossing);
            parts.sides[1].push_back(crossing);
            parts.crossings.push_back(crossing);
        }
    }
    return parts;
}

Plot::Spot middle_of(const Plot::Outline& outline) {
    Plot::Spot middle;
    double corners = 0;
    for (const Plot::Spot corner : outline) {
        middle = between(middle, corner, 1 / ++corners);
    }
    return middle;
}

} // namespace

Plot::Spot between(Plot::Spot from, Plot::Spot to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

std::optional<std::array<Plot::Spot, 2>> Plot::ends_of(const Perceptron& line) const {
    const Outline ends = cut(frame_of(*this), line).crossings;
    return ends.size() == 2 ? std::optional(std::array{ends[0], ends[1]}) : std::nullopt;
}

void Plot::divide_by(const Perceptron& line) {
    divide_by({line}, [line](Spot spot) { return line.fires(spot.inputs()); });
}

void Plot::divide_by(const std::vector<Perceptron>& lines, std::function<bool(Spot)> says_second) {
    answer = std::move(says_second);
    std::vector<Outline> pieces{frame_of(*this)};
    for (const Perceptron& line : lines) {
        std::vector<Outline> smaller;
        for (const Outline& piece : pieces) {
            std::ranges::copy_if(cut(piece, line).sides, std::back_inserter(smaller),
                                 [](const Outline& side) { return side.size() > 2; });
        }
        pieces = std::move(smaller);
        if (const auto ends = ends_of(line)) {
            curves.push_back({{ends->front(), ends->back()}, Curve::Pen::dashed});
        }
    }
    for (const Outline& piece : pieces) {
        regions.push_back({piece, answer(middle_of(piece))});
    }
}

double Plot::distance(Spot one, Spot other) const {
    return std::hypot((one.x - other.x) / (across.high - across.low),
                      (one.y - other.y) / (up.high - up.low));
}

std::optional<int> Plot::point_near(Spot spot) const {
    double nearest = 0.05;
    std::optional<int> found;
    for (int row = 0; points && row < points->size(); ++row) {
        if (const double away = distance(spot_of(row), spot); away < nearest) {
            nearest = away;
            found = row;
        }
    }
    return found;
}

Plot step_function(double threshold) {
    return {.across = {message("sum"), -6, 6},
            .up = {message("answer"), -0.4, 1.4},
            .curves = {{{{-6, 0}, {threshold, 0}, {threshold, 1}, {6, 1}}}}};
}

} // namespace mark1
