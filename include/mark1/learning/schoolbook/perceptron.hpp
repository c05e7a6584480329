#pragma once

#include <span>
#include <vector>

namespace mark1 {

/// The schoolbook perceptron: a few real-valued inputs, a weight for each, and a threshold.
struct Perceptron {
    std::vector<double> weights;
    double threshold = 0;

    [[nodiscard]] double sum(std::span<const double> inputs) const;
    /// True, for the second class, only when the sum is strictly greater than the threshold.
    [[nodiscard]] bool fires(std::span<const double> inputs) const {
        return sum(inputs) > threshold;
    }

    /// Moves each weight by `step` times its input. The threshold is the weight of an input of -1.
    void nudge(std::span<const double> inputs, double step);

    bool operator==(const Perceptron&) const = default;
};

/// Rows of inputs, each of the first class or the second.
struct Examples {
    int inputs = 0;
    std::vector<double> values; ///< Row by row.
    std::vector<bool> second_class;

    [[nodiscard]] int size() const { return static_cast<int>(second_class.size()); }
    [[nodiscard]] std::span<const double> operator[](int row) const {
        return std::span(values).subspan(static_cast<std::size_t>(row) * inputs, inputs);
    }
    void add(std::span<const double> row, bool second);

    [[nodiscard]] int right_under(const Perceptron& perceptron) const;
};

/// Centres each input and gives it a spread of 1. Without that, the rule crawls on inputs that are
/// far from zero or in unlike units.
class Scaling {
public:
    explicit Scaling(const Examples& examples);

    [[nodiscard]] double mean(int input) const { return means_[input]; }
    [[nodiscard]] double spread(int input) const { return spreads_[input]; }

    [[nodiscard]] Examples applied_to(Examples examples) const;
    /// The perceptron that answers on raw inputs as `scaled` does on scaled ones.
    [[nodiscard]] Perceptron in_raw_units(const Perceptron& scaled) const;

private:
    std::vector<double> means_;
    std::vector<double> spreads_;
};

struct Fit {
    Perceptron perceptron; ///< In the examples' own units.
    bool converged = false;
    int passes = 0;
};

/// Runs the perceptron rule until a whole pass is clean. If none is within a fixed amount of
/// work, gives the best perceptron that any pass ended on.
Fit fit(const Examples& examples);

} // namespace mark1
