#include "mark1/learning/schoolbook/perceptron.hpp"

#include "mark1/support/random.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mark1 {

double Perceptron::sum(std::span<const double> inputs) const {
    return std::inner_product(inputs.begin(), inputs.end(), weights.begin(), 0.0);
}

void Perceptron::nudge(std::span<const double> inputs, double step) {
    for (std::size_t input = 0; input < weights.size(); ++input) {
        weights[input] += step * inputs[input];
    }
    threshold -= step;
}

void Examples::add(std::span<const double> row, bool second) {
    values.insert(values.end(), row.begin(), row.end());
    second_class.push_back(second);
}

int Examples::right_under(const Perceptron& perceptron) const {
    int right = 0;
    for (int row = 0; row < size(); ++row) {
        right += static_cast<int>(perceptron.fires((*this)[row]) == second_class[row]);
    }
    return right;
}

Scaling::Scaling(const Examples& examples) : means_(examples.inputs), spreads_(examples.inputs) {
    for (int input = 0; input < examples.inputs; ++input) {
        // Welford's method, which gives a constant column a spread of exactly 0.
        double squares = 0;
        for (int row = 0; row < examples.size(); ++row) {
            const double away = examples[row][input] - means_[input];
            means_[input] += away / (row + 1);
            squares += away * (examples[row][input] - means_[input]);
        }
        spreads_[input] = squares > 0 ? std::sqrt(squares / examples.size()) : 1;
    }
}

Examples Scaling::applied_to(Examples examples) const {
    for (std::size_t place = 0; place < examples.values.size(); ++place) {
        const std::size_t input = place % means_.size();
        examples.values[place] = (examples.values[place] - means_[input]) / spreads_[input];
    }
    return examples;
}

Perceptron Scaling::in_raw_units(const Perceptron& scaled) const {
    Perceptron raw = scaled;
    for (std::size_t input = 0; input < means_.size(); ++input) {
        raw.weights[input] /= spreads_[input];
        raw.threshold += raw.weights[input] * means_[input];
    }
    return raw;
}

Fit fit(const Examples& examples) {
    constexpr std::size_t work = 100'000'000;
    // A row on the very line would fall either way once the weights are in raw units.
    constexpr double least_margin = 1e-6;
    const auto most_passes =
        static_cast<int>(std::clamp<std::size_t>(work / (examples.values.size() + 1), 50, 200'000));
    const Scaling scaling(examples);
    const Examples scaled = scaling.applied_to(examples);
    std::vector<int> order(scaled.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(0, Stream::order);

    Perceptron perceptron{std::vector<double>(examples.inputs)};
    // Where no line fits, the rule never rests, but the sum of its lines settles on a good one.
    Perceptron summed = perceptron;
    Fit best{perceptron};
    int most_right = 0;
    const auto consider = [&](const Perceptron& candidate) {
        if (const int right = scaled.right_under(candidate); right > most_right || best.converged) {
            most_right = right;
            best.perceptron = scaling.in_raw_units(candidate);
        }
    };
    for (; !best.converged && best.passes < most_passes; ++best.passes) {
        // In a small table the best line may last for only one step, and it is cheap to look.
        const bool watch_each_step = best.passes < 100 && scaled.values.size() < 1000;
        // In one fixed order, and tables are often sorted, every pass may end on the same poor
        // line.
        random.shuffle(order);
        best.converged = true;
        for (const int row : order) {
            const double target = scaled.second_class[row] ? 1 : -1;
            if (target * (perceptron.sum(scaled[row]) - perceptron.threshold) < least_margin) {
                perceptron.nudge(scaled[row], target);
                best.converged = false;
                if (watch_each_step) {
                    consider(perceptron);
                }
            }
        }
        std::ranges::transform(summed.weights, perceptron.weights, summed.weights.begin(),
                               std::plus{});
        summed.threshold += perceptron.threshold;
        consider(best.converged || best.passes % 2 == 0 ? perceptron : summed);
    }
    return best;
}

} // namespace mark1
