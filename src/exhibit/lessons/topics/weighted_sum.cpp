#include "mark1/exhibit/lessons/lesson.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Row = std::vector<double>;
using Pen = Plot::Curve::Pen;

/// Made-up figures that some weights fit exactly.
struct Model {
    std::vector<Message> inputs;
    Message outcome;
    Row weights;
    std::vector<Row> rows;
    double lowest_weight = 0; ///< Where the sliders begin.

    [[nodiscard]] double truth(const Row& row) const { return Perceptron{weights}.sum(row); }
};

Model flat_rides() {
    return {{message("Distance (km)")}, message("Minutes"), {3}, {{6}, {2}, {4}, {9}}};
}

Model hilly_rides() {
    return {{message("Distance (km)"), message("Climb (100 m)")},
            message("Minutes"),
            {3, 5},
            {{6, 1}, {4, 0}, {2, 3}, {9, 2}}};
}

Model windy_rides() {
    return {{message("Distance (km)"), message("Climb (100 m)"), message("Headwind (m/s)")},
            message("Minutes"),
            {3, 5, 0.5},
            {{6, 1, 4}, {4, 0, 0}, {2, 3, 0}, {9, 2, 8}}};
}

Model houses() {
    return {{message("Area (m²)"), message("To town (km)")},
            message("Price (1000 €)"),
            {3, -5},
            {{80, 10}, {50, 0}, {120, 20}, {100, 4}},
            -8};
}

class WeightedSum final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {one_input(), two_inputs(), three_inputs(), a_weight_against()};
    }

private:
    LessonStep one_input() {
        return {.text = message("How long will a bike ride take? Multiply the input, the distance, "
                                "by a weight. One input plots as a line. Here a sum of 18 means 18 "
                                "minutes. That is called regression."),
                .goal = message("Set the weights so that every sum is right."),
                .hint = message("6 km takes 18 minutes. How many minutes is that for each km?"),
                .set_up = [this] { begin(flat_rides()); },
                .stage =
                    [this] {
                        return stage_of({line_plot(), table()});
                    },
                .goal_met = [this] { return every_sum_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep two_inputs() {
        return {.text = message("Hills matter too. Each input gets a weight of its own, and the "
                                "products are added: a weighted sum. Two inputs plot as a plane."),
                .goal = message("Set the weights so that every sum is right."),
                .hint =
                    message("Get the flat ride right first. Then see what 100 m of climb adds."),
                .set_up = [this] { begin(hilly_rides()); },
                .stage =
                    [this] {
                        return stage_of({plane_plot(), table()});
                    },
                .goal_met = [this] { return every_sum_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep three_inputs() {
        return {.text = message("Add the headwind. Three inputs no longer fit in a plot, but the "
                                "sum works just as before. It would with 400. For a picture, "
                                "though, the sum is not minutes, only a score."),
                .goal = message("Set the weights so that every sum is right."),
                .hint = message(
                    "Get the rides with no wind right first. The wind's weight is less than 1."),
                .set_up = [this] { begin(windy_rides()); },
                .stage = [this] { return stage_of({table()}); },
                .goal_met = [this] { return every_sum_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep a_weight_against() {
        return {.text = message("A weight can speak against. More area raises a house's price, and "
                                "more distance to town lowers it."),
                .goal = message("Set the weights so that every sum is right."),
                .hint =
                    message("Start with the house in town. The distance needs a negative weight."),
                .set_up = [this] { begin(houses()); },
                .stage = [this] { return stage_of({table()}); },
                .goal_met = [this] { return every_sum_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    Stage stage_of(std::vector<Figure> figures) {
        Stage stage{.figures = std::move(figures)};
        for (int input = 0; input < size_of(model_.inputs); ++input) {
            stage.sliders.push_back(slider("weight " + std::to_string(input),
                                           message("Weight: {1}", model_.inputs[input]),
                                           guess_.weights[input], model_.lowest_weight, 8, 0.5));
        }
        constexpr std::array sums{"{2} × {3} = {1}", "{2} × {3} + {4} × {5} = {1}",
                                  "{2} × {3} + {4} × {5} + {6} × {7} = {1}"};
        const Row& first = model_.rows.front();
        Message sum = formula(sums[first.size() - 1], decimal(guess_.sum(first)));
        for (std::size_t input = 0; input < first.size(); ++input) {
            sum.arguments.insert(sum.arguments.end(),
                                 {decimal(first[input]), factor(guess_.weights[input])});
        }
        stage.arithmetic = {message("The first row, input × weight:"), sum};
        return stage;
    }

    [[nodiscard]] bool every_sum_right() const {
        return std::ranges::all_of(
            model_.rows, [&](const Row& row) { return guess_.sum(row) == model_.truth(row); });
    }

    void begin(Model model) {
        model_ = std::move(model);
        guess_.weights.assign(model_.inputs.size(), 1);
    }

    [[nodiscard]] CellGrid table() const {
        std::vector<Message> headings = model_.inputs;
        headings.insert(headings.end(), {model_.outcome, message("Your sum")});
        CellGrid grid = CellGrid::table(message("Made-up figures"), headings);
        for (const Row& row : model_.rows) {
            for (const double value : row) {
                grid.cells.push_back({CellGrid::Tone::paper, verbatim(decimal(value))});
            }
            const double sum = guess_.sum(row);
            const bool right = sum == model_.truth(row);
            grid.cells.push_back({CellGrid::Tone::paper, verbatim(decimal(model_.truth(row)))});
            grid.cells.push_back({right ? CellGrid::Tone::positive : CellGrid::Tone::paper,
                                  formula(right ? "{1}\u00a0✓" : "{1}", decimal(sum))});
        }
        return grid;
    }

    [[nodiscard]] Plot line_plot() const {
        auto rides = std::make_shared<Examples>(Examples{2, {}, {}});
        for (const Row& row : model_.rows) {
            rides->add(std::array{row[0], model_.truth(row)}, true);
        }
        return {.title = message("One input: a line"),
                .across = {model_.inputs[0], 0, 10},
                .up = {model_.outcome, 0, 40},
                .points = rides,
                .curves = {{{{0, 0}, {10, guess_.sum(Row{10})}}}}};
    }

    /// Seen from the side, with each ride on a pole.
    [[nodiscard]] Plot plane_plot() const {
        const auto seen = [](double distance, double climb, double minutes) {
            return Plot::Spot{distance + climb * 1.2, minutes / 6 - distance * 0.15 + climb * 0.55};
        };
        const auto on_plane = [&](double distance, double climb) {
            return seen(distance, climb, guess_.sum(Row{distance, climb}));
        };
        Plot plot{.title = message("Two inputs: a plane"),
                  .across = {{}, -1, 15},
                  .up = {{}, -3.5, 11},
                  .ruled = false};
        plot.curves = {{{seen(0, 0, 55), seen(0, 0, 0), seen(10, 0, 0), seen(10, 3, 0),
                         seen(0, 3, 0), seen(0, 0, 0)},
                        Pen::faint}};
        for (int line = 0; line <= 5; ++line) {
            plot.curves.push_back({{on_plane(2.0 * line, 0), on_plane(2.0 * line, 3)}});
            plot.curves.push_back({{on_plane(0, 0.6 * line), on_plane(10, 0.6 * line)}});
        }
        auto rides = std::make_shared<Examples>(Examples{2, {}, {}});
        for (const Row& row : model_.rows) {
            const Plot::Spot top = seen(row[0], row[1], model_.truth(row));
            plot.curves.push_back({{seen(row[0], row[1], 0), top}, Pen::blue});
            rides->add(std::array{top.x, top.y}, true);
        }
        plot.points = rides;
        plot.labels = {{{4, -2.2}, message("distance")},
                       {{12.8, -1.6}, message("climb")},
                       {{1.6, 10}, message("minutes")}};
        return plot;
    }

    Model model_;
    Perceptron guess_;
};

} // namespace

std::unique_ptr<Lesson> weighted_sum_lesson() {
    return std::make_unique<WeightedSum>();
}

} // namespace mark1
