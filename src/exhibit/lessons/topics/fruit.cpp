#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include <set>

namespace mark1 {
namespace {

class Fruit final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {move_the_line(), move_the_weights(), see_the_sums()};
    }

private:
    static Perceptron answer() { return {{-1, 1}, 0.5}; }
    static Perceptron level_line() { return {{0, 1}, 7}; }

    LessonStep move_the_line() {
        return {.text =
                    message("Ten labelled examples: two are measured, and eight are made up. "
                            "Lemons should lie above the line, the decision boundary. Height alone "
                            "will not do: the tallest orange is taller than every lemon."),
                .goal = message("Move the line y = kx + m until all ten are sorted."),
                .hint = message("A lemon is taller than it is wide. Try k = 1."),
                .set_up = [this] { show(level_line(), lemon); },
                .stage = [this] { return line_stage(); },
                .goal_met = [this] { return fruits_->right_under(line_) == fruits_->size(); },
                .solve = [this] { show(answer(), lemon); }};
    }

    LessonStep move_the_weights() {
        return {.text =
                    message("The line is a perceptron. Move the weights, and k and m follow: k = "
                            "−width weight / height weight, and m = threshold / height weight."),
                .goal = message("Set the weights to −1 and +1, and the threshold to 0.5."),
                .hint = message("Width speaks against a lemon, so it gets the −1."),
                .set_up = [this] { show(level_line(), lemon); },
                .stage = [this] { return weights_stage(); },
                .goal_met = [this] { return line_ == answer(); },
                .solve = [this] { show(answer(), lemon); }};
    }

    LessonStep see_the_sums() {
        return {
            .text = message("For each fruit, the perceptron works out a weighted sum and compares "
                            "it with the threshold. Touch a fruit to see its sum."),
            .goal = message("Touch the lemon 6 × 7.5 and the orange 8 × 7.6."),
            .hint = message("Go right to the width, and then up to the height."),
            .set_up = [this] { show(answer(), another_fruit); },
            .stage = [this] { return weights_stage(); },
            .goal_met = [this] { return touched_.contains(lemon) && touched_.contains(orange); },
            .solve =
                [this] {
                    show(answer(), orange);
                    touched_ = {lemon, orange};
                }};
    }

    void show(Perceptron line, int fruit) {
        line_ = std::move(line);
        picked_ = fruit;
        touched_.clear();
    }

    Stage line_stage() {
        Plot plot{.title = message("Width and height, in cm"),
                  .across = {verbatim(named("width")), 0, 10},
                  .up = {verbatim(named("height")), 0, 10},
                  .points = fruits_,
                  .class_names = {named("orange"), named("lemon")},
                  .boundary = line_};
        plot.ringed = Plot::Spot{(*fruits_)[picked_][0], (*fruits_)[picked_][1]};
        plot.press = [this, plain = plot](Plot::Spot spot) {
            if (const auto fruit = plain.point_near(spot)) {
                touched_.insert(picked_ = *fruit);
            }
        };
        const double width = line_.weights[0];
        const double height = line_.weights[1];
        Stage stage{.figures = {plot}};
        // With no weight on the height the line is upright, and has no k or m.
        const double per = height == 0 ? 1 : height;
        // In place, since the sliders of the weights refer to these.
        const auto reshape = [this, per](double k, double m) {
            line_.weights[0] = -k * per;
            line_.weights[1] = per;
            line_.threshold = m * per;
        };
        const double k = -width / per;
        const double m = line_.threshold / per;
        stage.sliders = {
            {"k", formula("k"), k, -2, 3, 0.1, [=](double wanted) { reshape(wanted, m); }},
            {"m", formula("m"), m, -8, 8, 0.1, [=](double wanted) { reshape(k, wanted); }}};

        stage.arithmetic = {
            height == 0 ? message("The height has no weight, so the line has no k or m.")
                        : formula("y = {1}x + {2}", decimal(k), factor(m)),
            message("Sorted right: {1} of {2}", fruits_->right_under(line_), fruits_->size())};
        return stage;
    }

    Stage weights_stage() {
        double& width = line_.weights[0];
        double& height = line_.weights[1];
        Stage stage = line_stage();
        stage.sliders.insert(
            stage.sliders.end(),
            {slider("width", message("Width weight"), width, -3, 3, 0.1),
             slider("height", message("Height weight"), height, -3, 3, 0.1),
             slider("threshold", message("Threshold"), line_.threshold, -8, 8, 0.1)});
        const auto fruit = (*fruits_)[picked_];
        stage.arithmetic.push_back(formula("{1} × {2} + {3} × {4} = {5} {6} {7} → {8}",
                                           decimal(fruit[0]), factor(width), decimal(fruit[1]),
                                           factor(height), decimal(line_.sum(fruit)),
                                           line_.fires(fruit) ? ">" : "≤", decimal(line_.threshold),
                                           named(line_.fires(fruit) ? "lemon" : "orange")));
        return stage;
    }

    // Rows of the table. The first two are the measured ones.
    static constexpr int lemon = 0;
    static constexpr int orange = 1;
    static constexpr int another_fruit = 4;

    std::shared_ptr<const Examples> fruits_ =
        std::make_shared<const Examples>(bundled_table("fruits").examples);
    Perceptron line_;
    int picked_ = 0;
    std::set<int> touched_;
};

} // namespace

std::unique_ptr<Lesson> fruit_lesson() {
    return std::make_unique<Fruit>();
}

} // namespace mark1
