#include "mark1/exhibit/lessons/figures/movable_line.hpp"
#include "mark1/exhibit/lessons/figures/plane.hpp"
#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Thing switch_at(double input) {
    return input > 0 ? Thing::switch_on : Thing::switch_off;
}

class Xor final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {learn_and(), learn_or(), fail_at_xor(), try_it_by_hand(), add_a_hidden_layer()};
    }

    bool advance(RealTime time) override { return rule_.advance(time); }

private:
    static constexpr int most_helpers = 3;

    LessonStep learn_and() {
        return {.text = message("Two switches work one light. A switch is 1 when it is on, and 0 "
                                "when it is off. The plot shows all four cases. First, the light "
                                "should shine only when both switches are on."),
                .goal = message("Let the machine learn when the light should shine."),
                .hint = message("Press “Run”, and watch the line."),
                .finding = message(
                    "One straight line cuts off the corner where both switches are on. This task "
                    "is called AND. Touch a bulb in the plot to see the sum for that case."),
                .set_up = [this] { load("and"); },
                .stage = [this] { return one_line_stage(); },
                .goal_met = [this] { return rule_.run().converged(); },
                .solve = [this] { rule_.finish(); }};
    }

    LessonStep learn_or() {
        return {.text = message("Now the light should shine when at least one switch is on. This "
                                "task is called OR."),
                .bet = learnable(),
                .goal = message("Let the machine try."),
                .hint = message("Press “Run”, and watch the line."),
                .finding = message("The line has moved to the other corner. The weights are the "
                                   "same as for AND, and only the threshold is lower."),
                .set_up = [this] { load("or"); },
                .stage = [this] { return one_line_stage(); },
                .goal_met = [this] { return rule_.run().converged(); },
                .solve = [this] { rule_.finish(); }};
    }

    LessonStep fail_at_xor() {
        return {.text =
                    message("A light on a staircase has a switch at each end. It shines when just "
                            "one of them is on, but not when both are. This task is called XOR."),
                .bet = learnable(),
                .goal = message("Let the machine try."),
                .hint = message("Press “Run”, and wait until it stops."),
                .finding = message(
                    "Each correction undoes an earlier one, so the dials keep coming back to where "
                    "they were. It could go on like this for ever. More time would not help."),
                .set_up = [this] { load("xor"); },
                .stage = [this] { return one_line_stage(); },
                .goal_met = [this] { return rule_.run().going_in_circles() && !rule_.running(); },
                .solve = [this] { rule_.finish(); }};
    }

    LessonStep try_it_by_hand() {
        return {.text = message("Drag the line, or tilt it by its handles. The lit bulbs should be "
                                "on the yellow side, and the dark ones on the grey side."),
                .bet = Bet{message("How many of the four can one line get right?"),
                           {formula("2"), formula("3"), formula("4")},
                           1,
                           [this] { return Stage{.figures = {cases()}}; },
                           message("Perhaps you can do better than the motors. You will get one "
                                   "straight line, to part the lit bulbs from the dark ones.")},
                .goal = message("Get as many right as you can."),
                .hint = message("Drag the right handle to the middle of the bottom edge, so that "
                                "the line cuts off one corner."),
                .finding =
                    message("Three is the most that anyone can get. The lit bulbs lie in opposite "
                            "corners, and no straight line has both on one side and the dark ones "
                            "on the other. One perceptron can only draw one line."),
                .set_up =
                    [this] {
                        load("xor");
                        by_hand_.perceptron = {{0, 1}, 0.5};
                    },
                .stage =
                    [this] {
                        Plot plot = cases();
                        by_hand_.add_to(plot);
                        return Stage{.figures = {plot},
                                     .reading = {message("Right: {1} of 4", right_by_hand())}};
                    },
                .goal_met = [this] { return right_by_hand() == 3; },
                .solve =
                    [this] {
                        by_hand_.perceptron = {{1, 1}, 0.5};
                    }};
    }

    LessonStep add_a_hidden_layer() {
        return {.text = message("Put some helpers between the switches and the dials. Each helper "
                                "is a small perceptron that draws one fixed line, and answers 1 or "
                                "0. The dials now weigh the helpers' answers."),
                .goal = message("Add helpers until the machine can learn the staircase light."),
                .hint = message("Press “Add a helper” until there are three. Then press “Run”."),
                .finding = message(
                    "With several lines, the yellow area can bend. The helpers are called a hidden "
                    "layer. The Mark I had 512 helpers, wired at random. Today a method called "
                    "backpropagation lets the helpers learn their lines too."),
                .set_up =
                    [this] {
                        load("xor");
                        use_helpers(1);
                    },
                .stage = [this] { return network_stage(); },
                .goal_met = [this] { return rule_.run().converged(); },
                .solve =
                    [this] {
                        use_helpers(most_helpers);
                        rule_.finish();
                    }};
    }

    Bet learnable() {
        return {message("Can the machine learn this one too?"),
                {message("Yes"), message("No")},
                [this] { return rule_.run().converged() ? 0 : 1; }};
    }

    void load(const std::string& table) {
        cases_ = std::make_shared<const Examples>(bundled_table(table).examples);
        // On scaled inputs, the line ends midway between the corners.
        rule_.restart({*cases_, true});
        picked_ = cases_->size() - 1;
    }

    [[nodiscard]] int right_by_hand() const { return cases_->right_under(by_hand_.perceptron); }

    [[nodiscard]] Plot cases() const {
        return {.across = {message("switch A"), -0.5, 1.5},
                .up = {message("switch B"), -0.5, 1.5},
                .points = cases_,
                .markers = {Thing::lamp_off, Thing::lamp_on},
                .class_names = {named("dark"), named("light")}};
    }

    [[nodiscard]] int case_shown() const {
        return rule_.running() ? rule_.run().next_row() : picked_;
    }

    Plot cases_to_touch() {
        Plot plot = cases();
        plot.ringed = plot.spot_of(case_shown());
        plot.press = [this](Plot::Spot spot) {
            picked_ = (spot.x > 0.5 ? 2 : 0) + (spot.y > 0.5 ? 1 : 0);
        };
        return plot;
    }

    [[nodiscard]] PerceptronDiagram diagram_of(const Perceptron& perceptron,
                                               const std::vector<Message>& names,
                                               std::span<const double> inputs) const {
        const bool shines = perceptron.fires(inputs);
        PerceptronDiagram diagram{
            .full_turn = 6,
            .motors_running = rule_.running(),
            .answer =
                PerceptronDiagram::Answer{verbatim(named(shines ? "light" : "dark")),
                                          shines ? Thing::lamp_on : Thing::lamp_off,
                                          verdict_of(shines == cases_->second_class[case_shown()])},
            .threshold = perceptron.threshold};
        diagram.work_out(perceptron, names, inputs);
        return diagram;
    }

    /// Single examples would not show in the diagram, which follows the case that is touched.
    Stage stage_of(PerceptronDiagram diagram, Plot plot) {
        Stage stage = rule_.stage({std::move(diagram), std::move(plot)});
        stage.buttons.pop_back();
        return stage;
    }

    Stage one_line_stage() {
        const Perceptron line = rule_.run().in_raw_units();
        Plot plot = cases_to_touch();
        plot.divide_by(line);
        PerceptronDiagram diagram =
            diagram_of(line, {plot.across.name, plot.up.name}, (*cases_)[case_shown()]);
        for (PerceptronDiagram::Input& input : diagram.inputs) {
            input.picture = switch_at(input.value);
        }
        return stage_of(diagram, plot);
    }

    static std::vector<double> answers_of(const std::vector<Perceptron>& helpers, Plot::Spot spot) {
        std::vector<double> answers;
        answers.reserve(helpers.size());
        for (const Perceptron& helper : helpers) {
            answers.push_back(helper.fires(spot.inputs()) ? 1 : 0);
        }
        return answers;
    }

    void use_helpers(int count) {
        helpers_ = {{{1, 0}, 0.5}, {{0, 1}, 0.5}, {{1, 1}, 1.5}};
        helpers_.resize(count);
        Examples hidden{count, {}, {}};
        for (int row = 0; row < cases_->size(); ++row) {
            hidden.add(answers_of(helpers_, cases().spot_of(row)), cases_->second_class[row]);
        }
        rule_.restart({hidden, false});
    }

    Stage network_stage() {
        const RuleRun& run = rule_.run();
        Plot plot = cases_to_touch();
        plot.divide_by(helpers_, [helpers = helpers_, last = run.perceptron()](Plot::Spot spot) {
            return last.fires(answers_of(helpers, spot));
        });
        PerceptronDiagram diagram = diagram_of(
            run.perceptron(), {message("A is on"), message("B is on"), message("both are on")},
            run.inputs()[case_shown()]);
        const Plot::Spot switches = plot.spot_of(case_shown());
        diagram.subjects = {switch_at(switches.x), switch_at(switches.y)};
        for (int helper = 0; helper < size_of(helpers_); ++helper) {
            Plot& own = diagram.inputs[helper].lit_where.emplace(cases());
            own.divide_by(helpers_[helper]);
            own.ringed = switches;
        }
        Stage stage = stage_of(diagram, plot);
        const int count = size_of(helpers_);
        stage.buttons.push_back(
            {"helper", count < most_helpers ? message("Add a helper") : message("Back to one"),
             [this, count] { use_helpers(count % most_helpers + 1); }});
        return stage;
    }

    std::shared_ptr<const Examples> cases_;
    PacedRule rule_;
    MovableLine by_hand_;
    std::vector<Perceptron> helpers_;
    int picked_ = 0;
};

} // namespace

std::unique_ptr<Lesson> xor_lesson() {
    return std::make_unique<Xor>();
}

} // namespace mark1
