#include "mark1/exhibit/lessons/figures/movable_line.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

/// So that the numbers on screen are the perceptron's own.
double in_hundredths(double value) {
    return std::round(value * 100) / 100;
}

} // namespace

void MovableLine::add_to(Plot& plot, bool with_handles) {
    plot.divide_by(perceptron);
    if (const auto ends = plot.ends_of(perceptron); ends && with_handles) {
        plot.handles = {between(ends->front(), ends->back(), 0.1),
                        between(ends->front(), ends->back(), 0.9)};
    }
    plot.drag = [this, across = plot.across, up = plot.up](Plot::Spot spot) {
        spot = {std::clamp(spot.x, across.low, across.high), std::clamp(spot.y, up.low, up.high)};
        pivot_ ? tilt_towards(*pivot_, spot) : move_through(spot);
    };
    plot.press = [this, shown = plot](Plot::Spot spot) {
        constexpr double reach = 0.14;
        pivot_.reset();
        for (std::size_t handle = 0; handle < shown.handles.size(); ++handle) {
            if (shown.distance(shown.handles[handle], spot) < reach) {
                pivot_ = shown.handles[1 - handle];
            }
        }
        if (!pivot_) {
            move_through(spot);
        }
    };
}

void MovableLine::move_through(Plot::Spot spot) {
    perceptron.threshold = in_hundredths(perceptron.sum(spot.inputs()));
}

void MovableLine::tilt_towards(Plot::Spot pivot, Plot::Spot spot) {
    const std::array normal{pivot.y - spot.y, spot.x - pivot.x};
    const double larger = std::max(std::abs(normal[0]), std::abs(normal[1]));
    if (larger == 0) {
        return;
    }
    // Each side keeps its answer.
    const double scale = perceptron.sum(normal) < 0 ? -larger : larger;
    // In place, since sliders may refer to the weights.
    perceptron.weights[0] = in_hundredths(normal[0] / scale);
    perceptron.weights[1] = in_hundredths(normal[1] / scale);
    move_through(pivot);
}

} // namespace mark1
