#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Row = std::vector<double>;

/// Made-up figures that some weights fit exactly.
struct Model {
    std::vector<Message> inputs;
    std::vector<Message> dials;
    Row weights;
    std::vector<Row> rows;
    bool of_houses = false;

    [[nodiscard]] double truth(const Row& row) const { return Perceptron{weights}.sum(row); }
    [[nodiscard]] Illustration picture(Row row) const {
        row.resize(3);
        return of_houses ? Illustration(House{row[0], row[1]}) : Ride{row[0], row[1], row[2]};
    }
};

Model rides(std::vector<Row> rows) {
    Model model{{message("distance, km"), message("hills"), message("headwind, m/s")},
                {message("Distance dial"), message("Hill dial"), message("Wind dial")},
                {3, 5, 1.5},
                std::move(rows)};
    model.weights.resize(model.rows.front().size());
    return model;
}

Model houses() {
    return {{message("area, m²"), message("to town, km")},
            {message("Area dial"), message("Town dial")},
            {3, -5},
            {{80, 10}, {80, 0}, {50, 4}, {120, 20}},
            true};
}

class WeightedSum final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {one_input(), two_inputs(), three_inputs(), a_weight_against()};
    }

private:
    using Pen = Plot::Curve::Pen;
    static constexpr double full_turn = 8;

    LessonStep one_input() {
        return {.text = message("How long will a bike ride take? This machine takes in one number, "
                                "the distance, and multiplies it by the number on its dial. The "
                                "number on a dial is called a weight."),
                .bet = Bet{message("A ride of 6 km took 18 minutes. Which weight will fit?"),
                           {formula("2"), formula("3"), formula("12")},
                           1},
                .goal = message("Turn the dial until the line goes through all four rides."),
                .hint = message("Each kilometre took 3 minutes, so set “Distance dial” to 3."),
                .finding =
                    message("A weight of 3 means 3 minutes for each kilometre. The number that "
                            "goes in is called an input, and with one input the answers lie on a "
                            "line. Predicting an amount like this is called regression."),
                .set_up =
                    [this] {
                        begin(rides({{6}, {2}, {4}, {9}}), {1});
                    },
                .stage = [this] { return stage_of(line_plot()); },
                .goal_met = [this] { return all_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep two_inputs() {
        return {
            .text = message("Hills slow you down too, so the machine gets a second input, with a "
                            "dial of its own. It multiplies each input by its weight, and adds the "
                            "results. Touch a ride to see its sum."),
            .goal = message("Turn the dials until the machine gets all four rides right."),
            .hint = message(
                "The first ride has one hill, and takes 5 minutes extra. Set “Hill dial” to 5."),
            .finding = message("This is called a weighted sum. Each weight says how much its input "
                               "matters. If you look at the plot, you will see that the answers "
                               "for two inputs lie on a tilted plane."),
            .set_up =
                [this] {
                    begin(rides({{6, 1}, {4, 0}, {2, 3}, {9, 2}}), {3, 0});
                },
            .stage =
                [this] {
                    Stage stage = stage_of(plotted_ ? Figure(plane_plot()) : estimates());
                    stage.buttons = {{"plot",
                                      plotted_ ? message("Show the list") : message("Show a plot"),
                                      [this] { plotted_ = !plotted_; }}};
                    return stage;
                },
            .goal_met = [this] { return all_right(); },
            .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep three_inputs() {
        return {.text = message("Now the wind blows against you. Three inputs are too many to draw "
                                "in a plot, but the sum works just as before."),
                .goal = message("Find the weight for the wind."),
                .hint = message(
                    "A wind of 4 m/s adds 6 minutes to the first ride. Set “Wind dial” to 1.5."),
                .finding = message(
                    "It would work with 400 inputs too, one for each pixel of a picture. Then the "
                    "sum is only a score. It might say how much the picture looks like a cat."),
                .set_up =
                    [this] {
                        begin(rides({{6, 1, 4}, {4, 0, 0}, {2, 3, 0}, {9, 2, 8}}), {3, 5, 0});
                    },
                .stage = [this] { return stage_of(estimates()); },
                .goal_met = [this] { return all_right(); },
                .solve = [this] { guess_.weights = model_.weights; }};
    }

    LessonStep a_weight_against() {
        return {
            .text = message("The same machine can guess the price of a house, in thousands of "
                            "euros. A large house costs more. A house far from town costs less."),
            .bet = Bet{message("What weight should the distance to town get?"),
                       {message("Above zero"), message("Zero"), message("Below zero")},
                       2},
            .goal = message("Turn the dials until the machine gets all four prices right."),
            .hint = message("The second house is in town, so set “Area dial” to 3. Then set “Town "
                            "dial” to −5."),
            .finding = message("A weight above zero pushes the price up, and a weight below zero "
                               "pulls it down. Each kilometre from town takes off 5000 euros. A "
                               "weight of zero would mean that the input does not matter."),
            .set_up =
                [this] {
                    begin(houses(), {1, 0});
                },
            .stage = [this] { return stage_of(estimates()); },
            .goal_met = [this] { return all_right(); },
            .solve = [this] { guess_.weights = model_.weights; }};
    }

    void begin(Model model, Row weights) {
        model_ = std::move(model);
        guess_.weights = std::move(weights);
        picked_ = 0;
        plotted_ = false;
    }

    [[nodiscard]] bool all_right() const {
        return std::ranges::all_of(
            model_.rows, [&](const Row& row) { return guess_.sum(row) == model_.truth(row); });
    }

    Stage stage_of(Figure beside) {
        const Row& row = model_.rows[picked_];
        const Argument sum = decimal(guess_.sum(row));
        PerceptronDiagram diagram{
            .subjects = {model_.picture(row)},
            .full_turn = full_turn,
            .answer = PerceptronDiagram::Answer{
                model_.of_houses ? message("{1} euros", decimal(1000 * guess_.sum(row)))
                                 : message("{1} min", sum),
                std::nullopt, verdict_of(guess_.sum(row) == model_.truth(row))}};
        diagram.work_out(guess_, model_.inputs, row);
        Stage stage;
        for (int input = 0; input < size_of(row); ++input) {
            stage.sliders.push_back(slider("weight " + std::to_string(input), model_.dials[input],
                                           guess_.weights[input], model_.of_houses ? -full_turn : 0,
                                           full_turn, 0.5));
        }
        diagram.turn = turning(stage.sliders);
        stage.figures = {diagram, std::move(beside)};
        return stage;
    }

    Estimates estimates() {
        Estimates list{model_.of_houses ? message("Made-up prices, in 1000 euros")
                                        : message("Four made-up rides, in minutes"),
                       {},
                       picked_,
                       [this](int row) { picked_ = row; }};
        for (const Row& row : model_.rows) {
            list.cases.push_back({model_.picture(row), model_.truth(row), guess_.sum(row)});
        }
        return list;
    }

    Plot line_plot() {
        auto points = std::make_shared<Examples>(Examples{2, {}, {}});
        for (const Row& row : model_.rows) {
            points->add(std::array{row[0], model_.truth(row)}, true);
        }
        Plot plot{.title = message("Four made-up rides, in minutes"),
                  .across = {model_.inputs[0], 0, 10},
                  .up = {message("minutes"), 0, 40},
                  .points = points,
                  .markers = {Thing::bicycle, Thing::bicycle},
                  .curves = {{{{0, 0}, {10, guess_.sum(Row{10})}}}}};
        plot.ringed = plot.spot_of(picked_);
        plot.press = [this, shown = plot](Plot::Spot spot) {
            picked_ = shown.point_near(spot).value_or(picked_);
        };
        return plot;
    }

    /// Seen from the side, with each ride on a pole. The gap to the plane is bold.
    [[nodiscard]] Plot plane_plot() const {
        const auto seen = [](double distance, double hills, double minutes) {
            return Plot::Spot{distance + hills * 1.2, minutes / 6 - distance * 0.15 + hills * 0.55};
        };
        const auto on_plane = [&](double distance, double hills) {
            return seen(distance, hills, guess_.sum(Row{distance, hills}));
        };
        Plot plot{.title = message("Four made-up rides, in minutes"),
                  .across = {{}, -1, 15},
                  .up = {{}, -3.5, 11},
                  .ruled = false,
                  .markers = {Thing::bicycle, Thing::bicycle}};
        plot.curves = {
            {{seen(0, 0, 55), seen(0, 0, 0), seen(10, 0, 0), seen(10, 3, 0), seen(0, 3, 0),
              seen(0, 0, 0)},
             Pen::faint},
            {{on_plane(0, 0), on_plane(10, 0), on_plane(10, 3), on_plane(0, 3)}, Pen::wash}};
        auto points = std::make_shared<Examples>(Examples{2, {}, {}});
        for (const Row& row : model_.rows) {
            const Plot::Spot top = seen(row[0], row[1], model_.truth(row));
            plot.curves.push_back({{seen(row[0], row[1], 0), top}, Pen::faint});
            plot.curves.push_back({{on_plane(row[0], row[1]), top}, Pen::bold});
            points->add(top.inputs(), true);
        }
        plot.points = points;
        plot.labels = {{{4, -2.2}, model_.inputs[0]},
                       {{13, -1.6}, model_.inputs[1]},
                       {{1.8, 10}, message("minutes")}};
        return plot;
    }

    Model model_;
    Perceptron guess_;
    int picked_ = 0;
    bool plotted_ = false;
};

} // namespace

std::unique_ptr<Lesson> weighted_sum_lesson() {
    return std::make_unique<WeightedSum>();
}

} // namespace mark1
