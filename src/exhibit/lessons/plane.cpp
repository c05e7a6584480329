#include "mark1/exhibit/lessons/plane.hpp"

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

void Plane::clear() {
    base_ = {.title = {},
             .across = {formula("x1"), -200, 200},
             .up = {formula("x2"), -200, 200},
             .class_names = {{"A"}, {"B"}}};
    set_points({2, {}, {}});
}

void Plane::set_points(Examples examples) {
    points_ = std::make_shared<const Examples>(std::move(examples));
    restart();
}

void Plane::load(const Measurements& table) {
    base_ = {.title = {},
             .across = axis_for(table, 0),
             .up = axis_for(table, 1),
             .class_names = {named(table.classes[0]), named(table.classes[1])}};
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
    plot.title = scaled_ ? message("Centred on the blue cross, and scaled to its arms")
                         : message("The rule gets the raw numbers");
    plot.title = scaled_ && points_->size() < 2 ? Message{} : plot.title;
    plot.points = points_;
    plot.carried = carried_;
    if (const auto& last = run.last()) {
        plot.boundary = run.in_raw_units();
        plot.ringed =
            run.converged()
                ? std::nullopt
                : std::optional(Plot::Spot{(*points_)[last->row][0], (*points_)[last->row][1]});
    }
    if (const auto& scaling = run.scaling(); scaling && points_->size() > 1) {
        const double x = scaling->mean(0);
        const double y = scaling->mean(1);
        plot.curves = {
            {{{x - scaling->spread(0), y}, {x + scaling->spread(0), y}}, Plot::Curve::Pen::blue},
            {{{x, y - scaling->spread(1)}, {x, y + scaling->spread(1)}}, Plot::Curve::Pen::blue}};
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

std::vector<Message> Plane::arithmetic() const {
    const RuleRun& run = rule.run();
    const auto weights = [](const Perceptron& of) {
        return std::array{-of.threshold, of.weights[0], of.weights[1]};
    };
    const auto now = weights(run.perceptron());
    const Message present = formula("w0 = {1}    w1 = {2}    w2 = {3}", decimal(now[0]),
                                    decimal(now[1]), decimal(now[2]));
    const auto& last = run.last();
    if (!last || run.converged()) {
        return {present, rule.status()};
    }
    const auto raw = (*points_)[last->row];
    const auto input = run.inputs()[last->row];
    const auto level = [&](bool high) { return high ? 1.0 : -static_cast<double>(bipolar); };
    const double target = level(run.inputs().second_class[last->row]);
    const double output = level(last->before.fires(input));
    const Message seen =
        message("Point ({1}; {2}) is input ({3}; {4}). Sum {5}, output {6}, target {7}.",
                decimal(raw[0]), decimal(raw[1]), decimal(input[0]), decimal(input[1]),
                decimal(last->before.sum(input) - last->before.threshold), decimal(output),
                decimal(target));
    Message update = message("Right, so nothing changes.");
    if (last->corrected) {
        const auto old = weights(last->before);
        update = formula(bipolar ? "w = ({1}; {2}; {3}) + {4} × {5} × (1; {7}; {8})"
                                 : "w = ({1}; {2}; {3}) + {4} × ({5} − {6}) × (1; {7}; {8})",
                         decimal(old[0]), decimal(old[1]), decimal(old[2]), decimal(rule.rate),
                         factor(target), factor(output), decimal(input[0]), decimal(input[1]));
    }
    return {seen, update, present, rule.status()};
}

} // namespace mark1
