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

    [[nodiscard]] double truth(const Row& row) const { return Perceptron{weights}.sum(row); }
};

Model model_of(int step) {
    const Message distance = message("Distance (km)");
    const Message climb = message("Climb (100 m)");
    const Message minutes = message("Minutes");
    static const std::vector<Model> models{
        {{distance}, minutes, {3}, {{6}, {2}, {4}, {9}}},
        {{distance, climb}, minutes, {3, 5}, {{6, 1}, {4, 0}, {2, 3}, {9, 2}}},
        {{distance, climb, message("Headwind (m/s)")},
         minutes,
         {3, 5, 0.5},
         {{6, 1, 4}, {4, 0, 0}, {2, 3, 0}, {9, 2, 8}}},
        {{message("Area (m²)"), message("To town (km)")},
         message("Price (1000 €)"),
         {3, -5},
         {{80, 10}, {50, 0}, {120, 20}, {100, 4}}}};
    return models[step];
}

class WeightedSum final : public Lesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        const Message goal = message("Set the weights so that every sum is right.");
        return {
            {message("How long will a bike ride take? Multiply the input, the distance, by a "
                     "weight. One input plots as a "
                     "line. Here a sum of 18 means 18 minutes. That is called regression."),
             goal, message("6 km takes 18 minutes. How many minutes is that for each km?")},
            {message("Hills matter too. Each input gets a weight of its own, and the products are "
                     "added: a weighted "
                     "sum. Two inputs plot as a plane."),
             goal, message("Get the flat ride right first. Then see what 100 m of climb adds.")},
            {message(
                 "Add the headwind. Three inputs no longer fit in a plot, but the sum works just "
                 "as before. "
                 "It would with 400. For a picture, though, the sum is not minutes, only a score."),
             goal,
             message("Get the rides with no wind right first. The wind's weight is less than 1.")},
            {message("A weight can speak against. More area raises a house's price, and more "
                     "distance to town "
                     "lowers it."),
             goal, message("Start with the house in town. The distance needs a negative weight.")}};
    }

    Stage stage() override {
        Stage stage;
        if (step() < 2) {
            stage.figures.emplace_back(step() == 0 ? line_plot() : plane_plot());
        }
        stage.figures.emplace_back(table());
        for (int input = 0; input < size_of(model_.inputs); ++input) {
            stage.sliders.push_back(slider("weight " + std::to_string(input),
                                           message("Weight: {1}", model_.inputs[input]),
                                           guess_.weights[input], step() == 3 ? -8 : 0, 8, 0.5));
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

    [[nodiscard]] bool goal_met() const override {
        return std::ranges::all_of(
            model_.rows, [&](const Row& row) { return guess_.sum(row) == model_.truth(row); });
    }
    void solve() override { guess_.weights = model_.weights; }

private:
    void prepare() override {
        model_ = model_of(step());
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
            plot.curves.push_back({{seen(row[0], row[1], 0), top}, Pen::other});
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
