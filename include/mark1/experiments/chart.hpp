#pragma once

#include "mark1/experiments/experiment.hpp"

namespace mark1 {

/// Results as curves, for the window and for SVG alike. The places are evenly spaced across, and
/// all values are shares.
struct Chart {
    struct Mark {
        Condition condition;
        double across; ///< From 0 to 1.
        Estimate estimate;

        [[nodiscard]] double lowest() const {
            return std::max(0.0, estimate.mean - estimate.spread);
        }
        [[nodiscard]] double highest() const {
            return std::min(1.0, estimate.mean + estimate.spread);
        }
    };
    struct Curve {
        std::vector<Message> name; ///< In parts, to be joined by a colon.
        std::vector<Mark> marks;
    };

    /// Red, green and blue, a pen for each curve. Each also has a shape of its own.
    static constexpr std::array<std::array<std::uint8_t, 3>, 6> pens{{{182, 58, 24},
                                                                      {28, 104, 178},
                                                                      {22, 120, 72},
                                                                      {128, 66, 168},
                                                                      {160, 104, 0},
                                                                      {60, 64, 70}}};

    explicit Chart(const Results& results);

    /// The corners of a curve's marker, round the origin and about 1 from it.
    static std::vector<std::pair<double, double>> marker(int curve);
    [[nodiscard]] double across(int place) const { return (place + 0.5) / size_of(plan->places); }

    std::shared_ptr<const Plan> plan;
    Message up;
    std::vector<Curve> curves;
};

} // namespace mark1
