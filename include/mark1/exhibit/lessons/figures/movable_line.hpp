#pragma once

#include "mark1/exhibit/lessons/figures/plot.hpp"

namespace mark1 {

/// A perceptron of two inputs, whose line can be dragged: a handle tilts it, and any other place
/// moves it whole.
class MovableLine {
public:
    /// Divides the plot by the line. The plot's actions then move it.
    void add_to(Plot& plot, bool with_handles = true);

    Perceptron perceptron;

private:
    void move_through(Plot::Spot spot);
    void tilt_towards(Plot::Spot pivot, Plot::Spot spot);

    /// The other handle, while one is held.
    std::optional<Plot::Spot> pivot_;
};

} // namespace mark1
