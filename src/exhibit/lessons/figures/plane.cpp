#include "mark1/exhibit/lessons/figures/plane.hpp"

#include "mark1/files/folders.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

Plot::Axis axis_for(const Measurements& table, int input) {
    double low = table.examples[0][input];
    double high = low;
    for (int row = 0; row < table.examples.size(); ++row) {
        low = std::min(low, table.examples[row][input]);
        high = std::max(high, table.examples[row][input]);
    }
    const double share = table.examples.size() <= 10 ? 0.4 : 0.1;
    const double margin = high > low ? (high - low) * share : 1 + std::abs(low) / 10;
    return {verbatim(named(table.heading(input))), low - margin, high + margin};
}

/// To a round number, so that the arithmetic stays readable.
double snapped(double value, const Plot::Axis& axis) {
    const double per_unit = std::pow(10, -std::floor(std::log10((axis.high - axis.low) / 100)));
    return std::round(std::clamp(value, axis.low, axis.high) * per_unit) / per_unit;
}

} // namespace

Measurements bundled_table(const std::string& name) {
    const Path path = assets_folder() / "patterns" / "tables" / (name + ".csv");
    const std::string bytes = read_file(path);
    TableChoice choice;
    if (name == "fruits") {
        choice.classes = {"orange", "lemon"};
    }
    return read_measurements(Table(bytes, path.string()), choice);
}

void Plane::clear(Plot::Axis across, Plot::Axis up) {
    base_ = {.across = std::move(across),
             .up = std::move(up),
             .class_names = {named("square"), named("circle")}};
    set_points({2, {}, {}});
}

void Plane::set_points(Examples examples) {
    points_ = std::make_shared<const Examples>(std::move(examples));
    restart();
}

void Plane::load(const Measurements& table) {
    base_ = {.across = axis_for(table, 0),
             .up = axis_for(table, 1),
             .class_names = {named(table.classes[0]), named(table.classes[1])}};
    if (table.classes[0] == "orange" && table.classes[1] == "lemon") {
        base_.markers = {Thing::orange, Thing::lemon};
    }
    set_points(table.examples);
}

void Plane::set_scaled(bool scaled) {
    scaled_ = scaled;
    restart();
}

void Plane::press(Plot::Spot spot) {
    base_.points = points_;
    const auto row = base_.point_near(spot);
    bool second_class = tool == Tool::second_class;
    if (row) {
        Examples rest = *points_;
        second_class = rest.second_class[*row];
        spot = {rest[*row][0], rest[*row][1]};
        const auto first_value = rest.values.begin() + std::ptrdiff_t{2} * *row;
        rest.values.erase(first_value, first_value + 2);
        rest.second_class.erase(rest.second_class.begin() + *row);
        set_points(std::move(rest));
    }
    if (tool != Tool::eraser) {
        carry(spot, second_class);
    }
}

void Plane::carry(Plot::Spot spot, bool second_class) {
    carried_ = {{snapped(spot.x, base_.across), snapped(spot.y, base_.up)}, second_class};
}

void Plane::put_down() {
    if (const auto carried = std::exchange(carried_, std::nullopt)) {
        Examples all = *points_;
        all.add(std::array{carried->first.x, carried->first.y}, carried->second);
        set_points(std::move(all));
    }
}

Plot Plane::plot(bool editable) {
    Plot plot = base_;
    const RuleRun& run = rule.run();
    plot.points = points_;
    plot.carried = carried_;
    if (run.last()) {
        plot.divide_by(run.in_raw_units());
        plot.ringed = run.converged() ? std::nullopt : std::optional(plot.spot_of(run.next_row()));
    }
    if (editable) {
        plot.press = [this](Plot::Spot spot) { press(spot); };
        plot.drag = [this](Plot::Spot spot) {
            if (carried_) {
                carry(spot, carried_->second);
            }
        };
        plot.release = [this] { put_down(); };
    }
    return plot;
}

void Plane::mark_scaling(Plot& plot) const {
    if (const auto& scaling = rule.run().scaling(); scaling && points_->size() > 1) {
        const double x = scaling->mean(0);
        const double y = scaling->mean(1);
        plot.curves.push_back(
            {{{x - scaling->spread(0), y}, {x + scaling->spread(0), y}}, Plot::Curve::Pen::blue});
        plot.curves.push_back(
            {{{x, y - scaling->spread(1)}, {x, y + scaling->spread(1)}}, Plot::Curve::Pen::blue});
    }
}

double Plane::signal(bool second_class) const {
    return second_class ? 1 : -static_cast<double>(bipolar);
}

PerceptronDiagram Plane::diagram() const {
    const RuleRun& run = rule.run();
    const Perceptron& now = run.perceptron();
    const auto input = run.inputs()[run.next_row()];
    const bool fires = now.fires(input);
    PerceptronDiagram diagram{
        .full_turn = 8,
        .answer =
            PerceptronDiagram::Answer{
                verbatim(bipolar ? with_sign(signal(fires)) : decimal(signal(fires))),
                base_.markers[fires ? 1 : 0],
                verdict_of(fires == run.inputs().second_class[run.next_row()])},
        .threshold = 0};
    diagram.work_out({{-now.threshold, now.weights[0], now.weights[1]}},
                     {message("always"), formula("x1"), formula("x2")},
                     std::array{1.0, input[0], input[1]});
    for (int place = 0; place < size_of(diagram.inputs); ++place) {
        diagram.inputs[place].dial_name =
            formula("w{1} = {2}", place, decimal(diagram.inputs[place].weight));
    }
    return diagram;
}

Message Plane::next_correction() const {
    const RuleRun& run = rule.run();
    const auto input = run.inputs()[run.next_row()];
    const double target = signal(run.inputs().second_class[run.next_row()]);
    const double answer = signal(run.perceptron().fires(input));
    if (target == answer) {
        return message("The ringed point is right, so nothing will change.");
    }
    const double weight = run.perceptron().weights[0];
    const Argument changed = decimal(weight + rule.rate * (target > answer ? 1 : -1) * input[0]);
    return bipolar ? message("New w1 = {1} + {2} × {3} × {4} = {5}", decimal(weight),
                             decimal(rule.rate), factor(target), factor(input[0]), changed)
                   : message("New w1 = {1} + {2} × ({3} − {4}) × {5} = {6}", decimal(weight),
                             decimal(rule.rate), decimal(target), decimal(answer), factor(input[0]),
                             changed);
}

} // namespace mark1
