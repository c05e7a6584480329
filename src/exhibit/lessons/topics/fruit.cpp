#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include <set>

namespace mark1 {
namespace {

class Fruit final : public Lesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        return {{message("Ten labelled examples: two are measured, and eight are made up. Lemons "
                         "should lie above the line, "
                         "the decision boundary. Height alone will not do: the tallest orange is "
                         "taller than every lemon."),
                 message("Move the line y = kx + m until all ten are sorted."),
                 message("A lemon is taller than it is wide. Try k = 1.")},
                {message("The line is a perceptron. Move the weights, and k and m follow: k = "
                         "−width weight / height weight, "
                         "and m = threshold / height weight."),
                 message("Set the weights to −1 and +1, and the threshold to 0.5."),
                 message("Width speaks against a lemon, so it gets the −1.")},
                {message("For each fruit, the perceptron works out a weighted sum and compares it "
                         "with the threshold. Touch "
                         "a fruit to see its sum."),
                 message("Touch the lemon 6 × 7.5 and the orange 8 × 7.6."),
                 message("Go right to the width, and then up to the height.")}};
    }

    Stage stage() override {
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
        double& width = line_.weights[0];
        double& height = line_.weights[1];
        Stage stage{.figures = {plot}};
        // With no weight on the height the line is upright, and has no k or m.
        const double per = height == 0 ? 1 : height;
        // In place, since the other sliders refer to these.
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
        if (step() > 0) {
            stage.sliders.insert(
                stage.sliders.end(),
                {slider("width", message("Width weight"), width, -3, 3, 0.1),
                 slider("height", message("Height weight"), height, -3, 3, 0.1),
                 slider("threshold", message("Threshold"), line_.threshold, -8, 8, 0.1)});
        }
        const auto fruit = (*fruits_)[picked_];
        stage.arithmetic = {
            height == 0 ? message("The height has no weight, so the line has no k or m.")
                        : formula("y = {1}x + {2}", decimal(k), factor(m)),
            message("Sorted right: {1} of {2}", fruits_->right_under(line_), fruits_->size())};
        if (step() > 0) {
            stage.arithmetic.push_back(
                formula("{1} × {2} + {3} × {4} = {5} {6} {7} → {8}", decimal(fruit[0]),
                        factor(width), decimal(fruit[1]), factor(height), decimal(line_.sum(fruit)),
                        line_.fires(fruit) ? ">" : "≤", decimal(line_.threshold),
                        named(line_.fires(fruit) ? "lemon" : "orange")));
        }
        return stage;
    }

    [[nodiscard]] bool goal_met() const override {
        return std::array{fruits_->right_under(line_) == fruits_->size(), line_ == answer(),
                          touched_.contains(0) && touched_.contains(1)}[step()];
    }

    void solve() override {
        line_ = answer();
        touched_ = {0, 1};
        picked_ = step() == 2 ? 1 : 0;
    }

private:
    static Perceptron answer() { return {{-1, 1}, 0.5}; }

    void prepare() override {
        line_ = step() == 2 ? answer() : Perceptron{{0, 1}, 7};
        touched_.clear();
        picked_ = step() == 2 ? 4 : 0;
    }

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
