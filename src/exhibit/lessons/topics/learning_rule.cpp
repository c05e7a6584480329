#include "mark1/exhibit/lessons/figures/plane.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/topics/rule_in_words.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

class LearningRule final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        std::vector<LessonStep> all = in_words_.steps();
        all.insert(all.end(), {place_points(), scale_the_inputs(), the_extra_input(), the_formula(),
                               bipolar_signals(), smooth_the_step(), playground()});
        return all;
    }

    bool advance(RealTime time) override {
        const bool fruits_moved = in_words_.advance(time);
        return plane_.rule.advance(time) || fruits_moved;
    }

private:
    LessonStep place_points() {
        return {.text = message("The rule can sort other things too. Touch the plot to add "
                                "examples of your own, with the squares apart from the circles. "
                                "This time the motors turn the threshold too."),
                .goal = message("Place three squares and three circles, and let it find a line."),
                .hint = message("Touch three places on the left. Press “Add circles”, touch three "
                                "on the right, and press “Run”."),
                .finding = message("It found a line from your examples alone. Examples that come "
                                   "with their right answers are called training data. Now try to "
                                   "place them so that no straight line will do."),
                .set_up =
                    [this] {
                        begin({2, {}, {}});
                    },
                .stage =
                    [this] {
                        Stage stage = plane_.rule.stage({plane_.plot(true)});
                        stage.buttons.pop_back();
                        std::ranges::copy(tools(message("Add squares"), message("Add circles")),
                                          std::inserter(stage.buttons, stage.buttons.begin()));
                        return stage;
                    },
                .goal_met = [this] { return three_of_each() && converged(); },
                .solve =
                    [this] {
                        begin(eight_points());
                        plane_.rule.finish();
                    }};
    }

    LessonStep scale_the_inputs() {
        return {
            .text =
                message("Here are just two examples, but their inputs are large. Each correction "
                        "moves the weights by 100 or more, and the threshold by only 1."),
            .bet = Bet{message("How many corrections will two examples need?"),
                       {message("About 5"), message("About 500"), message("About 50 000")},
                       2},
            .goal = message("Run the rule. Then scale the inputs down, and run it again."),
            .hint = message(
                "Press “Run”, and wait until it ends. Then press “Scaled”, and “Run” again."),
            .finding =
                [this] {
                    return message("It took {1} corrections, because the threshold had to creep so "
                                   "far. Scaling turns 100 into −1 and 150 into +1, and then it "
                                   "took only {2}. Today's AI scales its inputs too.",
                                   decimal(corrections_[0]), decimal(corrections_[1]));
                },
            .goes_further = true,
            .set_up =
                [this] {
                    begin({2, {}, {}});
                    plane_.clear({message("first input"), 0, 200},
                                 {message("second input"), 0, 200});
                    plane_.set_points({2, {100, 100, 150, 150}, {false, true}});
                    plane_.set_scaled(false);
                    corrections_ = {};
                },
            .stage = [this] { return scaling_stage(false); },
            .goal_met = [this] { return has_run_both_ways(); },
            .solve =
                [this] {
                    for (const bool scaled : {false, true}) {
                        plane_.set_scaled(scaled);
                        plane_.rule.finish();
                        has_run_both_ways();
                    }
                }};
    }

    LessonStep the_extra_input() {
        return {.text = message("Books call the inputs x1 and x2, and their weights w1 and w2. "
                                "They also add an input that is always 1. Its weight w0 takes over "
                                "from the threshold, so the sum only has to beat 0."),
                .goal = message("Show it the ringed circle, and watch all three dials."),
                .hint = message("Press “One example”."),
                .finding =
                    message("All three weights started at 0, and each grew by its own input. "
                            "Adding 1 to every sum is the same as lowering the threshold by 1, so "
                            "w0 is minus the threshold. Now one rule can turn them all."),
                .goes_further = true,
                .set_up = [this] { begin_with_small_numbers(); },
                .stage =
                    [this] {
                        return plane_.rule.stage({plane_.diagram(), ringed_plot()});
                    },
                .goal_met = [this] { return plane_.rule.run().corrections() > 0; },
                .solve = [this] { plane_.rule.step(); }};
    }

    LessonStep the_formula() {
        return {.text = message("The target is what the machine ought to say: 1 for a circle, and "
                                "0 for a square. The rate is how far the motors turn. Then the "
                                "rule is: new w = w + rate × (target − answer) × input."),
                .goal = message(
                    "Go through the examples one by one, until it has made two corrections."),
                .hint = message("Press “One example” several times, and watch the ringed point."),
                .finding =
                    message("Target minus answer is +1 for too low, −1 for too high, and 0 for "
                            "right. So this is the same rule as before. An input below zero turns "
                            "its dial the other way, and the sum still moves as it should."),
                .goes_further = true,
                .set_up = [this] { begin_with_small_numbers(); },
                .stage =
                    [this] {
                        Stage stage = formula_stage();
                        stage.sliders = {
                            slider("rate", message("Rate"), plane_.rule.rate, 0.5, 2, 0.5)};
                        return stage;
                    },
                .goal_met = [this] { return plane_.rule.run().corrections() >= 2; },
                .solve = [this] { plane_.rule.finish(); }};
    }

    LessonStep bipolar_signals() {
        return {.text = message("Answers of 0 and 1 are called binary. Some books use −1 and +1, "
                                "and call that bipolar. Their rule is shorter: after a mistake, "
                                "new w = w + rate × target × input."),
                .bet = Bet{message("Will the bipolar rule turn the dials differently?"),
                           {message("Yes"), message("No")},
                           1},
                .goal = message("Switch to −1 and +1, and run the rule."),
                .hint = message("Press “Bipolar”, and then “Run”."),
                .finding = message("It turns the dials just as the binary rule does. After a "
                                   "mistake, a target of +1 turns them up, and a target of −1 "
                                   "turns them down. Only the way of writing it has changed."),
                .goes_further = true,
                .set_up = [this] { begin_with_small_numbers(); },
                .stage =
                    [this] {
                        Stage stage = formula_stage();
                        stage.buttons.push_back({"bipolar", message("Bipolar"),
                                                 [this] { plane_.bipolar = !plane_.bipolar; },
                                                 plane_.bipolar});
                        return stage;
                    },
                .goal_met = [this] { return plane_.bipolar && converged(); },
                .solve =
                    [this] {
                        plane_.bipolar = true;
                        plane_.rule.finish();
                    }};
    }

    LessonStep smooth_the_step() {
        return {.text = message("The red step function jumps from 0 to 1, so a near miss looks the "
                                "same as a wild one. The blue curve, called a sigmoid, turns a sum "
                                "into an answer smoothly. Drag the ring along it."),
                .goal = message("Find the sum where the sigmoid answers 0.5."),
                .hint = message("Set “Sum” to 0."),
                .finding =
                    message("An answer of 0.5 means that the machine is exactly on the border "
                            "between yes and no. A curve that turns a sum into an answer is called "
                            "an activation function. Today's AI uses curves without a jump."),
                .goes_further = true,
                .set_up = [this] { sum_ = 3; },
                .stage = [this] { return activation_stage(); },
                .goal_met = [this] { return sum_ == 0; },
                .solve = [this] { sum_ = 0; }};
    }

    LessonStep playground() {
        return {.text = message("Each point is a real penguin, which scientists in Antarctica "
                                "weighed and measured. This is also your playground: add, drag and "
                                "delete examples, or load another table."),
                .goal = message("Let the rule tell the two kinds of penguin apart."),
                .hint =
                    message("Press “Run”. If you have changed the table, press “Penguins” first."),
                .finding =
                    message("The rule that sorted fruit has sorted real penguins. It does not care "
                            "what the numbers mean. “Scaled” makes the inputs small. Switch it "
                            "off, and the rule struggles with the thousands of grams."),
                .set_up =
                    [this] {
                        begin({2, {}, {}});
                        load("penguins");
                    },
                .stage = [this] { return playground_stage(); },
                .goal_met = [this] { return converged() && table_ == "penguins"; },
                .solve =
                    [this] {
                        load("penguins");
                        plane_.set_scaled(true);
                        plane_.rule.finish();
                    }};
    }

    static Examples eight_points() {
        return {2,
                {40, 150, -140, 120, -20, 60, 130, 20, -120, -60, 90, 110, 60, -140, 160, -50},
                {true, false, false, true, false, true, false, true}};
    }

    void begin(Examples points) {
        clear();
        plane_.set_points(std::move(points));
        plane_.set_scaled(true);
        plane_.rule.rate = 1;
        plane_.bipolar = false;
        plane_.tool = Plane::Tool::first_class;
    }

    void begin_with_small_numbers() {
        begin({2, {}, {}});
        plane_.clear({formula("x1"), -5, 5}, {formula("x2"), -5, 5});
        plane_.set_points({2,
                           {2, 3, -3, 3, 4, -1, 1, -3, -1, 4, -2, -2},
                           {true, false, true, false, true, false}});
        plane_.set_scaled(false);
    }

    void clear() {
        plane_.clear();
        table_.clear();
        own_label_.clear();
    }

    void load(const std::string& name) {
        plane_.load(bundled_table(name));
        table_ = name;
        own_label_.clear();
    }

    [[nodiscard]] bool converged() const { return plane_.rule.run().converged(); }

    [[nodiscard]] bool three_of_each() const {
        const auto& classes = plane_.points().second_class;
        return std::ranges::count(classes, true) >= 3 && std::ranges::count(classes, false) >= 3;
    }

    bool has_run_both_ways() {
        if (converged()) {
            corrections_[plane_.scaled() ? 1 : 0] =
                static_cast<double>(plane_.rule.run().corrections());
        }
        return corrections_[0] > 0 && corrections_[1] > 0;
    }

    Stage scaling_stage(bool editable) {
        Plot plot = plane_.plot(editable);
        plane_.mark_scaling(plot);
        const Examples& inputs = plane_.rule.run().inputs();
        for (int row = 0; row < inputs.size() && !editable; ++row) {
            plot.labels.push_back(
                {{plot.spot_of(row).x + (row == 0 ? -30 : 30), plot.spot_of(row).y},
                 message("{1} and {2}", decimal(inputs[row][0]), decimal(inputs[row][1]))});
        }
        Stage stage = plane_.rule.stage({plot});
        stage.buttons.push_back({"scaled", message("Scaled"),
                                 [this] { plane_.set_scaled(!plane_.scaled()); }, plane_.scaled()});
        return stage;
    }

    Plot ringed_plot() {
        Plot plot = plane_.plot(false);
        plot.ringed = plot.spot_of(plane_.rule.run().next_row());
        return plot;
    }

    Stage formula_stage() {
        Stage stage = plane_.rule.stage({plane_.diagram(), ringed_plot()});
        if (!converged()) {
            stage.reading = {plane_.next_correction()};
        }
        return stage;
    }

    Stage activation_stage() {
        const auto smooth = [](double sum) { return 1 / (1 + std::exp(-sum)); };
        Plot plot = step_function(0);
        Plot::Curve& curve = plot.curves.emplace_back(Plot::Curve{{}, Plot::Curve::Pen::blue});
        for (int quarter = -24; quarter <= 24; ++quarter) {
            curve.spots.push_back({quarter / 4.0, smooth(quarter / 4.0)});
        }
        const Slider sum = slider("sum", message("Sum"), sum_, -6, 6, 0.5);
        plot.ringed = Plot::Spot{sum_, smooth(sum_)};
        plot.press = plot.drag = [sum](Plot::Spot spot) { sum.move_to(spot.x); };
        return {.figures = {plot},
                .sliders = {sum},
                .reading = {message("Step function: {1}. Sigmoid: {2}.", sum_ > 0 ? 1 : 0,
                                    decimal(smooth(sum_)))}};
    }

    Stage playground_stage() {
        Stage stage = scaling_stage(true);
        const auto table = [this](const char* name, const Message& label) {
            return Button{name, label, [this, name] { load(name); }, table_ == name};
        };
        stage.buttons.insert(stage.buttons.end(),
                             {table("penguins", message("Penguins")),
                              table("fruits", message("Fruits")), table("and", formula("AND")),
                              table("or", formula("OR")), table("xor", formula("XOR"))});
        std::ranges::copy(tools(message("Add: {1}", plane_.class_name(false)),
                                message("Add: {1}", plane_.class_name(true))),
                          std::back_inserter(stage.buttons));
        stage.take_table = [this](const Measurements& own) {
            plane_.load(own);
            table_.clear();
            own_label_ = own.use.label;
        };
        if (!own_label_.empty() && !plane_.rule.run().last()) {
            stage.reading = {message("The classes come from the column “{1}”.", own_label_)};
        }
        return stage;
    }

    std::vector<Button> tools(const Message& add_first, const Message& add_second) {
        const auto tool = [this](const char* id, const Message& label, Plane::Tool chosen) {
            return Button{id, label, [this, chosen] { plane_.tool = chosen; },
                          plane_.tool == chosen};
        };
        return {tool("add first", add_first, Plane::Tool::first_class),
                tool("add second", add_second, Plane::Tool::second_class),
                tool("delete", message("Delete"), Plane::Tool::eraser),
                {"clear", message("Clear"), [this] { clear(); }}};
    }

    RuleInWords in_words_;
    Plane plane_;
    std::string table_;
    std::string own_label_; ///< The label column, while the pupil's own table is shown.
    std::array<double, 2> corrections_{}; ///< On raw inputs, and on scaled ones.
    double sum_ = 0;
};

} // namespace

std::unique_ptr<Lesson> learning_rule_lesson() {
    return std::make_unique<LearningRule>();
}

} // namespace mark1
