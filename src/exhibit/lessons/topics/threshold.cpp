#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Nine = std::array<double, 9>;

constexpr Nine upright_bar{0, 1, 0, 0, 1, 0, 0, 1, 0};
constexpr Nine flat_bar{0, 0, 0, 1, 1, 1, 0, 0, 0};
constexpr Nine plus_sign{0, 1, 0, 1, 1, 1, 0, 1, 0};

constexpr Nine for_upright{0, 1, 0, -1, 0, -1, 0, 1, 0};
constexpr Nine for_flat{0, -1, 0, 1, 0, 1, 0, -1, 0};

class Threshold final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {draw_an_upright_bar(), draw_a_flat_bar(), land_on_the_threshold(),
                move_the_threshold(), build_your_own()};
    }

private:
    using Tone = CellGrid::Tone;

    LessonStep draw_an_upright_bar() {
        return {.text = message(
                    "This machine looks at nine pixels. It multiplies each pixel by the weight on "
                    "its dial, and adds up the results. If the sum is above 0, it says yes."),
                .bet = Bet{message("What will it say to an upright bar down the middle?"),
                           {message("Yes"), message("No")},
                           [this] { return says_yes() ? 0 : 1; },
                           [this] { return before_the_sum(upright_bar); }},
                .goal = message("Draw an upright bar down the middle."),
                .hint = message("In the picture, drag down the middle column."),
                .finding = message("Two black pixels met a weight of +1, so the sum is 2. That is "
                                   "above 0, and the machine says yes, which we write as 1. A "
                                   "machine that weighs, adds and decides is called a perceptron."),
                .set_up = [this] { show({}, for_upright); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ == upright_bar; },
                .solve = [this] { show(upright_bar, for_upright); }};
    }

    LessonStep draw_a_flat_bar() {
        return {.text = message("The gold dials, above and below the centre, speak for yes. The "
                                "blue dials, to the left and right, speak against it."),
                .bet = Bet{message("What sum will a flat bar across the middle get?"),
                           {formula("−1"), formula("−2"), formula("−3")},
                           1,
                           [this] { return before_the_sum(flat_bar); }},
                .goal = message("Draw a flat bar across the middle."),
                .hint = message("In the picture, drag along the middle row."),
                .finding =
                    message("The flat bar gets −2, so the machine says no, which we write as 0. "
                            "These nine dials are all that it needs to tell the two bars apart."),
                .set_up = [this] { show({}, for_upright); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ == flat_bar; },
                .solve = [this] { show(flat_bar, for_upright); }};
    }

    LessonStep land_on_the_threshold() {
        return {.text = message("A plus sign is an upright bar and a flat bar at once. It covers "
                                "both gold dials and both blue dials."),
                .bet = Bet{message("What will the machine say to a plus sign?"),
                           {message("Yes"), message("No")},
                           [this] { return says_yes() ? 0 : 1; },
                           [this] { return before_the_sum(plus_sign); }},
                .goal = message("Turn the flat bar into a plus sign."),
                .hint = message("In the picture, touch the pixels above and below the centre."),
                .finding =
                    message("The plus sign gets exactly 0, and 0 is not above 0. The number that "
                            "the sum has to beat is called the threshold. A tie is not enough."),
                .set_up = [this] { show(flat_bar, for_upright); },
                .stage = [this] { return sum_stage(); },
                .goal_met = [this] { return picture_ == plus_sign; },
                .solve = [this] { show(plus_sign, for_upright); }};
    }

    LessonStep move_the_threshold() {
        return {.text = message("The threshold can be moved. The higher it is, the harder the "
                                "machine is to convince. The plot shows its answer to each sum, "
                                "and the ring marks the sum of your picture."),
                .goal = message("Raise the threshold until it says no to the upright bar."),
                .hint = message("The sum is 2, so set “Threshold” to 2 or more."),
                .finding =
                    message("The threshold is a pass mark, the same for every picture. Like the "
                            "number at the end of the equation for a line, it belongs to no input. "
                            "The jump from 0 to 1 in the plot is called the step function."),
                .set_up = [this] { show(upright_bar, for_upright); },
                .stage = [this] { return step_stage(); },
                .goal_met = [this] { return !perceptron_.fires(upright_bar); },
                .solve = [this] { show(upright_bar, for_upright, 2); }};
    }

    LessonStep build_your_own() {
        return {
            .text = message("Now teach the machine to want the opposite. Each time you touch a "
                            "dial, it turns: from 0 to +1, then to −1, and then back to 0."),
            .goal = message("Make it say yes to the flat bar, and no to the upright bar."),
            .hint = message("Touch each gold dial once, and each dial beside the centre twice."),
            .finding =
                message("You taught it something new, and all that you changed was the dials. "
                        "Everything that a perceptron knows is in its weights and its threshold."),
            .set_up = [this] { show(flat_bar, for_upright); },
            .stage = [this] { return own_weights_stage(); },
            .goal_met =
                [this] { return perceptron_.fires(flat_bar) && !perceptron_.fires(upright_bar); },
            .solve = [this] { show(flat_bar, for_flat); }};
    }

    void show(const Nine& picture, const Nine& weights, double threshold = 0) {
        picture_ = picture;
        perceptron_ = {{weights.begin(), weights.end()}, threshold};
    }

    [[nodiscard]] bool says_yes() const { return perceptron_.fires(picture_); }

    [[nodiscard]] Message answer_to(const Nine& picture) const {
        return perceptron_.fires(picture) ? message("Yes") : message("No");
    }

    CellGrid pixels(const Nine& picture) {
        CellGrid grid{message("The picture"), 3};
        grid.let_paint(picture_, pressed_);
        for (const double pixel : picture) {
            grid.cells.push_back({pixel > 0 ? Tone::ink : Tone::paper, verbatim(decimal(pixel))});
        }
        return grid;
    }

    [[nodiscard]] CellGrid weights() const {
        CellGrid grid{message("times the weights"), 3};
        for (const double weight : perceptron_.weights) {
            grid.cells.push_back({Tone::dial, verbatim(with_sign(weight)), {}, weight / 2});
        }
        return grid;
    }

    [[nodiscard]] CellGrid products() const {
        CellGrid grid{message("gives these"), 3};
        for (int cell = 0; cell < size_of(picture_); ++cell) {
            const double product = picture_[cell] * perceptron_.weights[cell];
            const Tone tone = product > 0 ? Tone::positive : Tone::negative;
            grid.cells.push_back({product == 0 ? Tone::paper : tone, verbatim(with_sign(product))});
        }
        return grid;
    }

    [[nodiscard]] PerceptronDiagram decision() const {
        return {.sum = perceptron_.sum(picture_),
                .answer =
                    PerceptronDiagram::Answer{says_yes() ? message("yes: 1") : message("no: 0"),
                                              says_yes() ? Thing::lamp_on : Thing::lamp_off},
                .threshold = perceptron_.threshold};
    }

    Stage before_the_sum(const Nine& picture) {
        PerceptronDiagram unknown = decision();
        unknown.hide_result();
        return {.figures = {pixels(picture), weights(), unknown}};
    }

    Stage sum_stage() {
        PerceptronDiagram result = decision();
        // The "no" for an empty picture would look like the answer to the bet.
        if (picture_ == Nine{}) {
            result.hide_result();
        }
        return {.figures = {pixels(picture_), weights(), products(), result}};
    }

    Stage step_stage() {
        Plot plot = step_function(perceptron_.threshold);
        plot.ringed = Plot::Spot{perceptron_.sum(picture_), says_yes() ? 1.0 : 0.0};
        return {.figures = {pixels(picture_), weights(), decision(), plot},
                .sliders = {
                    slider("threshold", message("Threshold"), perceptron_.threshold, -4, 4, 0.5)}};
    }

    Stage own_weights_stage() {
        CellGrid dials = weights();
        dials.touch = [this](int cell) {
            double& weight = perceptron_.weights[cell];
            weight = weight > 0 ? -1 : weight + 1;
        };
        return {.figures = {pixels(picture_), dials, products(), decision()},
                .buttons = {{"flat", message("Flat bar"), [this] { picture_ = flat_bar; },
                             picture_ == flat_bar},
                            {"upright", message("Upright bar"), [this] { picture_ = upright_bar; },
                             picture_ == upright_bar}},
                .reading = message("Flat bar: {1}. Upright bar: {2}.", answer_to(flat_bar),
                                   answer_to(upright_bar))};
    }

    Nine picture_{};
    int pressed_ = 0;
    Perceptron perceptron_;
};

} // namespace

std::unique_ptr<Lesson> threshold_lesson() {
    return std::make_unique<Threshold>();
}

} // namespace mark1
