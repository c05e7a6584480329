#include "mark1/exhibit/lessons/lesson.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Tone = CellGrid::Tone;
using Nine = std::array<double, 9>;

constexpr Nine vertical{0, 1, 0, 0, 1, 0, 0, 1, 0};
constexpr Nine horizontal{0, 0, 0, 1, 1, 1, 0, 0, 0};
constexpr Nine plus{0, 1, 0, 1, 1, 1, 0, 1, 0};

constexpr Nine for_vertical{0, 1, 0, -1, 0, -1, 0, 1, 0};
constexpr Nine for_horizontal{0, -1, 0, 1, 0, 1, 0, -1, 0};

CellGrid::Cell signed_cell(double value) {
    if (value == 0) {
        return {Tone::paper, verbatim(0)};
    }
    return {value > 0 ? Tone::positive : Tone::negative,
            formula(value > 0 ? "+{1}" : "{1}", decimal(value))};
}

class Threshold final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {draw_a_vertical_bar(), draw_a_horizontal_bar(), land_on_the_threshold(),
                move_the_threshold(), build_your_own()};
    }

private:
    LessonStep draw_a_vertical_bar() {
        return {.text = message("Each pixel is multiplied by its weight, and the nine products are "
                                "added. If the sum is greater than the threshold, the output is 1. "
                                "Otherwise it is 0. That is the step function."),
                .goal = message("Draw a vertical bar down the middle."),
                .hint = message("Touch the three pixels of the picture's middle column."),
                .set_up = [this] { show({}, for_vertical); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ == vertical; },
                .solve = [this] { show(vertical, for_vertical); }};
    }

    LessonStep draw_a_horizontal_bar() {
        return {.text = message(
                    "The weights above and below the centre speak for a vertical bar. Those to the "
                    "left and right speak against it. What will a horizontal bar give?"),
                .goal = message("Draw only a horizontal bar across the middle."),
                .hint = message("Clear the top and bottom pixels, and fill the middle row."),
                .set_up = [this] { show(vertical, for_vertical); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ == horizontal; },
                .solve = [this] { show(horizontal, for_vertical); }};
    }

    LessonStep land_on_the_threshold() {
        return {.text = message("What if the sum lands exactly on the threshold? The output is 1 "
                                "only when the sum is strictly greater."),
                .goal = message("Draw something whose sum is exactly 0."),
                .hint = message("In a plus sign, the weights for and against cancel out."),
                .set_up = [this] { show(horizontal, for_vertical); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ != Nine{} && perceptron_.sum(picture_) == 0; },
                .solve = [this] { show(plus, for_vertical); }};
    }

    LessonStep move_the_threshold() {
        return {.text = message("The threshold belongs to no pixel. Like m in y = kx + m, it moves "
                                "the boundary, whatever the inputs are. A higher threshold makes "
                                "the perceptron harder to convince."),
                .goal = message("Move the threshold until the vertical bar gives 0."),
                .hint = message("The sum is 2. It must not be greater than the threshold."),
                .set_up = [this] { show(vertical, for_vertical); },
                .stage = [this] { return sum_stage(); },
                .goal_met =
                    [this] { return perceptron_.threshold > 0 && !perceptron_.fires(vertical); },
                .solve = [this] { show(vertical, for_vertical, 2); }};
    }

    LessonStep build_your_own() {
        return {
            .text =
                message("Now build your own. Touch a weight to change it: 0, then +1, then −1."),
            .goal = message("Make the horizontal bar give 1, and the vertical bar 0."),
            .hint = message("Give +1 to the pixels left and right of the centre."),
            .set_up = [this] { show(horizontal, {}); },
            .stage = [this] { return two_bars_stage(); },
            .goal_met =
                [this] { return perceptron_.fires(horizontal) && !perceptron_.fires(vertical); },
            .solve = [this] { show(horizontal, for_horizontal); }};
    }

    void show(const Nine& picture, const Nine& weights, double threshold = 0) {
        picture_ = picture;
        perceptron_ = {{weights.begin(), weights.end()}, threshold};
    }

    Stage sum_stage() {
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
        return {.figures = {picture, weights, products, function},
                .sliders = {slider("threshold", message("Threshold"), perceptron_.threshold, -4, 4,
                                   0.5)},
                .arithmetic = {sum, fires ? message("The sum {1} is greater than {2}: output 1",
                                                    decimal(total), decimal(threshold))
                                          : message("The sum {1} is not greater than {2}: output 0",
                                                    decimal(total), decimal(threshold))}};
    }

    Stage two_bars_stage() {
        Stage stage = sum_stage();
        stage.buttons = {{"vertical", message("Vertical bar"), [this] { picture_ = vertical; },
                          picture_ == vertical},
                         {"horizontal", message("Horizontal bar"),
                          [this] { picture_ = horizontal; }, picture_ == horizontal}};
        return stage;
    }

    Nine picture_{};
    Perceptron perceptron_;
};

} // namespace

std::unique_ptr<Lesson> threshold_lesson() {
    return std::make_unique<Threshold>();
}

} // namespace mark1
