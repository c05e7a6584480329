#include "mark1/exhibit/lessons/lesson.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Tone = CellGrid::Tone;
using Nine = std::array<double, 9>;

constexpr Nine vertical{0, 1, 0, 0, 1, 0, 0, 1, 0};
constexpr Nine horizontal{0, 0, 0, 1, 1, 1, 0, 0, 0};
constexpr Nine plus{0, 1, 0, 1, 1, 1, 0, 1, 0};

Perceptron bar_detector() {
    return {{0, 1, 0, -1, 0, -1, 0, 1, 0}};
}

CellGrid::Cell signed_cell(double value) {
    if (value == 0) {
        return {Tone::paper, verbatim(0)};
    }
    return {value > 0 ? Tone::positive : Tone::negative,
            formula(value > 0 ? "+{1}" : "{1}", decimal(value))};
}

class Threshold final : public Lesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        return {{message("Each pixel is multiplied by its weight, and the nine products are added. "
                         "If the sum is greater "
                         "than the threshold, the output is 1. Otherwise it is 0. That is the step "
                         "function."),
                 message("Draw a vertical bar down the middle."),
                 message("Touch the three pixels of the picture's middle column.")},
                {message("The weights above and below the centre speak for a vertical bar. Those "
                         "to the left and right speak "
                         "against it. What will a horizontal bar give?"),
                 message("Draw only a horizontal bar across the middle."),
                 message("Clear the top and bottom pixels, and fill the middle row.")},
                {message("What if the sum lands exactly on the threshold? The output is 1 only "
                         "when the sum is strictly greater."),
                 message("Draw something whose sum is exactly 0."),
                 message("In a plus sign, the weights for and against cancel out.")},
                {message("The threshold belongs to no pixel. Like m in y = kx + m, it moves the "
                         "boundary, whatever the "
                         "inputs are. A higher threshold makes the perceptron harder to convince."),
                 message("Move the threshold until the vertical bar gives 0."),
                 message("The sum is 2. It must not be greater than the threshold.")},
                {message("Now build your own. Touch a weight to change it: 0, then +1, then −1."),
                 message("Make the horizontal bar give 1, and the vertical bar 0."),
                 message("Give +1 to the pixels left and right of the centre.")}};
    }

    Stage stage() override {
        CellGrid picture{
            message("Picture"), 3, {}, [this](int cell) { picture_[cell] = 1 - picture_[cell]; }};
        CellGrid weights{message("× weights"), 3, {}, [this](int cell) {
                             double& weight = perceptron_.weights[cell];
                             weight = weight > 0 ? -1 : weight + 1;
                         }};
        CellGrid products{message("= products"), 3};
        Message sum = formula("{1} + {2} + {3} + {4} + {5} + {6} + {7} + {8} + {9}");
        for (int cell = 0; cell < size_of(picture_); ++cell) {
            picture.cells.push_back(
                {picture_[cell] > 0 ? Tone::ink : Tone::paper, verbatim(decimal(picture_[cell]))});
            weights.cells.push_back(signed_cell(perceptron_.weights[cell]));
            products.cells.push_back(signed_cell(picture_[cell] * perceptron_.weights[cell]));
            sum.arguments.push_back(factor(picture_[cell] * perceptron_.weights[cell]));
        }
        const double total = perceptron_.sum(picture_);
        const double threshold = perceptron_.threshold;
        const bool fires = perceptron_.fires(picture_);
        const Plot function{.title = message("Step function"),
                            .across = {message("sum"), -6, 6},
                            .up = {message("output"), -0.4, 1.4},
                            .curves = {{{{-6, 0}, {threshold, 0}, {threshold, 1}, {6, 1}}}},
                            .ringed = Plot::Spot{std::clamp(total, -6.0, 6.0), fires ? 1.0 : 0.0}};
        Stage stage{
            .figures = {picture, weights, products, function},
            .sliders = {slider("threshold", message("Threshold"), perceptron_.threshold, -4, 4,
                               0.5)},
            .arithmetic = {sum, fires ? message("The sum {1} is greater than {2}: output 1",
                                                decimal(total), decimal(threshold))
                                      : message("The sum {1} is not greater than {2}: output 0",
                                                decimal(total), decimal(threshold))}};
        if (step() == 4) {
            stage.buttons = {{"vertical", message("Vertical bar"), [this] { picture_ = vertical; },
                              picture_ == vertical},
                             {"horizontal", message("Horizontal bar"),
                              [this] { picture_ = horizontal; }, picture_ == horizontal}};
        }
        return stage;
    }

    [[nodiscard]] bool goal_met() const override {
        return std::array{picture_ == vertical, picture_ == horizontal,
                          picture_ != Nine{} && perceptron_.sum(picture_) == 0,
                          perceptron_.threshold > 0 && !perceptron_.fires(vertical),
                          perceptron_.fires(horizontal) && !perceptron_.fires(vertical)}[step()];
    }

    void solve() override {
        picture_ = std::array{vertical, horizontal, plus, vertical, horizontal}[step()];
        perceptron_ = step() == 4 ? Perceptron{{0, -1, 0, 1, 0, 1, 0, -1, 0}} : bar_detector();
        perceptron_.threshold = step() == 3 ? 2 : 0;
    }

private:
    void prepare() override {
        picture_ = std::array{Nine{}, vertical, horizontal, vertical, horizontal}[step()];
        perceptron_ =
            step() == 4 ? Perceptron{std::vector<double>(picture_.size())} : bar_detector();
    }

    Nine picture_{};
    Perceptron perceptron_;
};

} // namespace

std::unique_ptr<Lesson> threshold_lesson() {
    return std::make_unique<Threshold>();
}

} // namespace mark1
