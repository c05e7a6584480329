#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using Tone = CellGrid::Tone;

/// What the first `count` of three fixed A-units make of each example.
Examples through_a_units(const Examples& examples, int count) {
    const Plugboard plugboard({{{0, 1}, {}, 1}, {{0}, {1}, 1}, {{1}, {0}, 1}});
    std::vector<Retina> retinas(examples.size());
    for (int row = 0; row < examples.size(); ++row) {
        retinas[row].set_row(0,
                             static_cast<std::uint32_t>(examples[row][0] + 2 * examples[row][1]));
    }
    const Activities activities(plugboard, retinas);
    Examples hidden{count, {}, examples.second_class};
    for (int value = 0; value < examples.size() * count; ++value) {
        hidden.values.push_back(fires(activities[value / count], value % count) ? 1 : 0);
    }
    return hidden;
}

class Xor final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {learn_and(), learn_or(), fail_at_xor(), add_a_hidden_layer()};
    }

    bool advance(RealTime time) override { return plane_.rule.advance(time); }

private:
    LessonStep learn_and() {
        return {.text = message("AND is 1 only when both inputs are 1. Can one straight line part "
                                "that point from the other three?"),
                .goal = message("Let the rule learn AND."),
                .hint = message("Press “Run”, and watch the line."),
                .set_up = [this] { load("and"); },
                .stage = [this] { return plane_stage(); },
                .goal_met = [this] { return plane_.rule.run().converged(); },
                .solve = [this] { plane_.rule.finish(); }};
    }

    LessonStep learn_or() {
        return {.text =
                    message("OR is 1 when at least one input is 1. Where must the line go now?"),
                .goal = message("Let the rule learn OR."),
                .hint = message("Press “Run”, and watch the line."),
                .set_up = [this] { load("or"); },
                .stage = [this] { return plane_stage(); },
                .goal_met = [this] { return plane_.rule.run().converged(); },
                .solve = [this] { plane_.rule.finish(); }};
    }

    LessonStep fail_at_xor() {
        return {.text = message("XOR is 1 when exactly one input is 1. Try to imagine the line "
                                "before you run the rule."),
                .goal = message("Run it until you see the weights repeat."),
                .hint = message("Each correction undoes another. No line exists."),
                .set_up = [this] { load("xor"); },
                .stage = [this] { return plane_stage(); },
                .goal_met = [this] { return plane_.rule.run().going_in_circles(); },
                .solve = [this] { plane_.rule.finish(); }};
    }

    LessonStep add_a_hidden_layer() {
        return {.text =
                    message("Put A-units between the inputs and the weights: a hidden layer. Each "
                            "fires on a pattern of its own. Ours are fixed, like the Mark I's. "
                            "Later, backpropagation made it possible to learn such layers too."),
                .goal = message("Add A-units until the rule learns XOR."),
                .hint = message("With too few, two rows look the same. Try three."),
                .set_up =
                    [this] {
                        load("xor");
                        use_units(1);
                    },
                .stage = [this] { return hidden_layer_stage(); },
                .goal_met = [this] { return plane_.rule.run().converged(); },
                .solve =
                    [this] {
                        use_units(3);
                        plane_.rule.finish();
                    }};
    }

    Stage plane_stage() {
        return plane_.rule.stage({plane_.plot(false), passes_table()}, plane_.arithmetic());
    }

    Stage hidden_layer_stage() {
        constexpr std::array unit_rules{"A1: x1 + x2 ≥ 1", "A1: x1 + x2 ≥ 1     A2: x1 − x2 ≥ 1",
                                        "A1: x1 + x2 ≥ 1     A2: x1 − x2 ≥ 1     A3: x2 − x1 ≥ 1"};
        Stage stage = plane_.rule.stage({truth_table()},
                                        {formula(unit_rules[units_ - 1]), plane_.rule.status()});
        const auto set_units = [this](double count) { use_units(static_cast<int>(count)); };
        stage.sliders = {
            {"units", message("A-units"), static_cast<double>(units_), 1, 3, 1, set_units}};
        return stage;
    }

    void load(const std::string& table) {
        plane_.load(bundled_table(table));
        plane_.set_scaled(false);
    }

    void use_units(int count) {
        units_ = count;
        plane_.rule.restart(through_a_units(plane_.points(), count), false);
    }

    [[nodiscard]] CellGrid passes_table() const {
        constexpr int rows = 6;
        CellGrid grid =
            CellGrid::table(message("The weights after each pass"),
                            {message("Pass"), formula("w0"), formula("w1"), formula("w2")});
        const auto& passes = plane_.rule.run().first_passes();
        for (int pass = std::max(0, size_of(passes) - rows); pass < size_of(passes); ++pass) {
            const Perceptron& ended = passes[pass];
            const Tone tone = std::ranges::count(passes, ended) > 1 ? Tone::positive : Tone::paper;
            for (const double value :
                 {pass + 1.0, -ended.threshold, ended.weights[0], ended.weights[1]}) {
                grid.cells.push_back({tone, verbatim(decimal(value))});
            }
        }
        grid.cells.resize(std::size_t{4} * (rows + 1));
        return grid;
    }

    [[nodiscard]] CellGrid truth_table() const {
        const RuleRun& run = plane_.rule.run();
        std::vector headings{formula("x1"), formula("x2")};
        for (int unit = 0; unit < units_; ++unit) {
            headings.push_back(
                formula("A{1} ×\u00a0{2}", unit + 1, factor(run.perceptron().weights[unit])));
        }
        headings.insert(headings.end(), {message("output"), formula("XOR")});
        CellGrid grid =
            CellGrid::table(message("Inputs, A-units with their weights, and answers"), headings);
        for (int row = 0; row < run.inputs().size(); ++row) {
            for (const double input : plane_.points()[row]) {
                grid.cells.push_back({Tone::paper, verbatim(decimal(input))});
            }
            for (const double unit : run.inputs()[row]) {
                grid.cells.push_back(
                    {unit > 0 ? Tone::positive : Tone::paper, verbatim(decimal(unit))});
            }
            const bool output = run.perceptron().fires(run.inputs()[row]);
            const bool target = run.inputs().second_class[row];
            grid.cells.push_back(
                {output == target ? Tone::paper : Tone::negative,
                 formula(output == target ? "{1}\u00a0✓" : "{1}\u00a0✗", output ? 1 : 0)});
            grid.cells.push_back({Tone::paper, verbatim(target ? 1 : 0)});
        }
        return grid;
    }

    Plane plane_;
    int units_ = 1;
};

} // namespace

std::unique_ptr<Lesson> xor_lesson() {
    return std::make_unique<Xor>();
}

} // namespace mark1
