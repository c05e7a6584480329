#pragma once

#include "mark1/exhibit/lessons/figures/illustrations.hpp"
#include "mark1/learning/schoolbook/perceptron.hpp"
#include "mark1/support/message.hpp"

#include <array>
#include <functional>
#include <memory>
#include <optional>

namespace mark1 {

struct Plot {
    struct Axis {
        Message name;
        double low = 0;
        double high = 1;
    };
    struct Spot {
        double x = 0;
        double y = 0;

        [[nodiscard]] std::array<double, 2> inputs() const { return {x, y}; }
    };
    using Outline = std::vector<Spot>;
    struct Curve {
        enum class Pen : std::uint8_t { faint, bold, blue, dashed, wash };

        Outline spots;
        Pen pen = Pen::bold;
    };
    struct Label {
        Spot at;
        Message text;
    };
    /// A convex part of the plane, all of which gets one answer.
    struct Region {
        Outline outline;
        bool second_class;
    };

    Message title{};
    Axis across;
    Axis up;
    bool ruled = true;
    /// Two inputs a row. The classes differ in shape as well as colour.
    std::shared_ptr<const Examples> points{};
    std::array<Thing, 2> markers{Thing::square, Thing::circle};
    std::vector<Argument> class_names{};
    /// Points that lie in a region of the other class are crossed.
    std::vector<Region> regions{};
    std::function<bool(Spot)> answer = nullptr;
    std::vector<Curve> curves{};
    std::vector<Label> labels{};
    std::vector<Spot> handles{};
    std::optional<Spot> ringed{};
    /// A point in the pupil's hand, and whether it is of the second class.
    std::optional<std::pair<Spot, bool>> carried{};

    std::function<void(Spot)> press = nullptr;
    std::function<void(Spot)> drag = nullptr;
    std::function<void()> release = nullptr;

    /// Draws the perceptron's line, and shades each side by its answer.
    void divide_by(const Perceptron& line);
    /// The same for answers that change only at these lines.
    void divide_by(const std::vector<Perceptron>& lines, std::function<bool(Spot)> says_second);
    /// The two ends of the part of a line that is in view.
    [[nodiscard]] std::optional<std::array<Spot, 2>> ends_of(const Perceptron& line) const;

    [[nodiscard]] Spot spot_of(int row) const { return {(*points)[row][0], (*points)[row][1]}; }
    [[nodiscard]] bool gets_wrong(int row) const {
        return answer && answer(spot_of(row)) != points->second_class[row];
    }
    /// In shares of the axes.
    [[nodiscard]] double distance(Spot one, Spot other) const;
    /// The row of the point near `spot`, if there is one.
    [[nodiscard]] std::optional<int> point_near(Spot spot) const;
};

Plot::Spot between(Plot::Spot from, Plot::Spot to, double share);

/// The jump from 0 to 1 at the threshold.
Plot step_function(double threshold);

} // namespace mark1
