#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

class LearningRule final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {place_points(),    one_example_at_a_time(), smooth_the_step(),
                sort_the_fruits(), run_on_raw_numbers(),    playground()};
    }

    bool advance(RealTime time) override { return plane_.rule.advance(time); }

private:
    LessonStep place_points() {
        return {.text =
                    message("Now the perceptron finds the line itself. First it needs a training "
                            "set. Touch the plane to add a point, and drag one to move it."),
                .goal = message("Place three points of each class, so that a line can part them."),
                .hint = message("Put A to the left. Then press “Add B”, and go to the right."),
                .set_up =
                    [this] {
                        clear();
                        begin_with(Points::the_pupils);
                    },
                .stage =
                    [this] {
                        return Stage{.figures = {plane_.plot(true)},
                                     .buttons = tools(),
                                     .arithmetic = plane_.arithmetic()};
                    },
                .goal_met = [this] { return enough_points(); },
                .solve = [this] { place_examples(); }};
    }

    LessonStep one_example_at_a_time() {
        return {.text = message("The weights start at 0, and w0 is minus the threshold. A right "
                                "answer changes nothing. After an error, bipolar: w += rate × "
                                "target × input. Binary: w += rate × (target − output) × input."),
                .goal = message(
                    "Take one example at a time, until it has made two corrections or is done."),
                .hint = message("Press “One example”, and follow the ringed point."),
                .set_up = [this] { keep_the_pupils_points(); },
                .stage = [this] { return with_rate(rule_stage(false)); },
                .goal_met = [this] { return two_corrections_made(); },
                .solve =
                    [this] {
                        plane_.restart();
                        while (!two_corrections_made()) {
                            plane_.rule.step();
                        }
                    }};
    }

    LessonStep smooth_the_step() {
        return {.text = message("The step function jumps from no to yes. Today's networks often "
                                "use a smooth activation function, such as the sigmoid, which also "
                                "tells how near the line a point was."),
                .goal = message("Show the sigmoid, and run until a whole pass is clean."),
                .hint = message("Press “Sigmoid”, then “Run”."),
                .set_up = [this] { keep_the_pupils_points(); },
                .stage = [this] { return with_activation(rule_stage(false)); },
                .goal_met = [this] { return sigmoid_ && converged(); },
                .solve =
                    [this] {
                        sigmoid_ = true;
                        run_to_the_end(true);
                    }};
    }

    LessonStep sort_the_fruits() {
        return {.text = message("Here are the ten fruits. Will the rule find the line that you "
                                "found? Guess how many corrections it needs."),
                .goal = message("Let the rule sort the fruits."),
                .hint = message("Press “Run”. Many different lines will do."),
                .set_up =
                    [this] {
                        load("fruits");
                        begin_with(Points::given);
                    },
                .stage = [this] { return rule_stage(false); },
                .goal_met = [this] { return converged(); },
                .solve = [this] { run_to_the_end(true); }};
    }

    LessonStep run_on_raw_numbers() {
        return {.text = message(
                    "So far the inputs were centred and scaled. Without that, these two points, "
                    "(100; 100) and (150; 150), take surprisingly long. Guess first!"),
                .goal = message("Run it on the raw numbers."),
                .hint = message("Press “Scaled” to switch it off, then “Run”."),
                .set_up =
                    [this] {
                        clear();
                        plane_.set_points({2, {100, 100, 150, 150}, {false, true}});
                        begin_with(Points::given);
                    },
                .stage = [this] { return with_scaling(rule_stage(false)); },
                .goal_met = [this] { return converged() && !plane_.scaled(); },
                .solve = [this] { run_to_the_end(false); }};
    }

    LessonStep playground() {
        return {.text = message("The playground. Add, drag and delete points, or load a table. The "
                                "penguins are real: grams against millimetres."),
                .goal = message("Let the rule tell the two kinds of penguin apart."),
                .hint = message("Press “Penguins”, keep “Scaled” on, and press “Run”."),
                .set_up =
                    [this] {
                        clear();
                        begin_with(Points::given);
                    },
                .stage = [this] { return playground_stage(); },
                .goal_met = [this] { return converged() && table_ == "penguins"; },
                .solve =
                    [this] {
                        load("penguins");
                        run_to_the_end(true);
                    }};
    }

    Stage rule_stage(bool editable) {
        Stage stage = plane_.rule.stage({plane_.plot(editable)}, plane_.arithmetic());
        stage.buttons.push_back(
            {"restart", message("Zero the weights"), [this] { plane_.restart(); }});
        return stage;
    }

    Stage with_rate(Stage stage) {
        stage.sliders = {slider("rate", message("Rate"), plane_.rule.rate, 0.1, 2, 0.1)};
        stage.buttons.push_back({"bipolar", plane_.bipolar ? message("Bipolar") : message("Binary"),
                                 [this] { plane_.bipolar = !plane_.bipolar; }});
        return stage;
    }

    Stage with_activation(Stage stage) {
        stage.figures.emplace_back(activation());
        stage.buttons.push_back(
            {"sigmoid", message("Sigmoid"), [this] { sigmoid_ = !sigmoid_; }, sigmoid_});
        return stage;
    }

    Stage with_scaling(Stage stage) {
        stage.buttons.push_back({"scaled", message("Scaled"),
                                 [this] { plane_.set_scaled(!plane_.scaled()); }, plane_.scaled()});
        return stage;
    }

    Stage playground_stage() {
        Stage stage = with_scaling(with_rate(rule_stage(true)));
        std::ranges::copy(tools(), std::back_inserter(stage.buttons));
        stage.buttons.insert(stage.buttons.end(),
                             {table("fruits", message("Fruits")),
                              table("penguins", message("Penguins")), table("and", formula("AND")),
                              table("or", formula("OR")), table("xor", formula("XOR"))});
        stage.take_table = [this](const Measurements& own) {
            plane_.load(own);
            table_.clear();
            own_label_ = own.use.label;
        };
        if (!own_label_.empty() && size_of(stage.arithmetic) < stage.most_lines) {
            stage.arithmetic.push_back(
                message("The classes come from the column “{1}”.", own_label_));
        }
        return stage;
    }

    enum class Points : std::uint8_t { the_pupils, given };

    void begin_with(Points points) {
        points_ = points;
        sigmoid_ = false;
        plane_.rule.rate = 1;
        plane_.set_scaled(true);
    }

    /// A pupil who has skipped the first step gets ours.
    void keep_the_pupils_points() {
        if (points_ != Points::the_pupils || !enough_points()) {
            place_examples();
        }
        begin_with(Points::the_pupils);
    }

    void run_to_the_end(bool scaled) {
        plane_.set_scaled(scaled);
        plane_.rule.finish();
    }

    [[nodiscard]] bool converged() const { return plane_.rule.run().converged(); }
    [[nodiscard]] bool two_corrections_made() const {
        return plane_.rule.run().corrections() >= 2 || converged();
    }

    [[nodiscard]] bool enough_points() const {
        const auto& classes = plane_.points().second_class;
        return std::ranges::count(classes, true) >= 3 && std::ranges::count(classes, false) >= 3 &&
               !plane_.rule.hopeless();
    }

    void place_examples() {
        clear();
        plane_.set_points(
            {2,
             {-140, 120, 40, 150, -120, -60, 130, 20, -20, 60, 90, 110, 60, -140, 160, -50},
             {false, true, false, true, false, true, false, true}});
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

    Button table(const std::string& name, const Message& label) {
        return {name, label, [this, name] { load(name); }, table_ == name};
    }

    std::vector<Button> tools() {
        const auto tool = [this](const char* id, const Message& label, Plane::Tool chosen) {
            return Button{id, label, [this, chosen] { plane_.tool = chosen; },
                          plane_.tool == chosen};
        };
        return {{"clear", message("Clear"), [this] { clear(); }},
                tool("add first", message("Add {1}", plane_.class_name(false)),
                     Plane::Tool::first_class),
                tool("add second", message("Add {1}", plane_.class_name(true)),
                     Plane::Tool::second_class),
                tool("delete", message("Delete"), Plane::Tool::eraser)};
    }

    [[nodiscard]] Plot activation() const {
        Plot plot{.title = message("Activation function"),
                  .across = {message("sum"), -6, 6},
                  .up = {message("output"), -0.4, 1.4},
                  .curves = {{{{-6, 0}, {0, 0}, {0, 1}, {6, 1}}}}};
        const auto smooth = [](double sum) { return 1 / (1 + std::exp(-sum)); };
        if (sigmoid_) {
            Plot::Curve& curve = plot.curves.emplace_back(Plot::Curve{{}, Plot::Curve::Pen::blue});
            for (int quarter = -24; quarter <= 24; ++quarter) {
                curve.spots.push_back({quarter / 4.0, smooth(quarter / 4.0)});
            }
        }
        if (const auto& last = plane_.rule.run().last()) {
            const double sum =
                last->before.sum(plane_.rule.run().inputs()[last->row]) - last->before.threshold;
            plot.ringed = Plot::Spot{std::clamp(sum, -6.0, 6.0),
                                     sigmoid_ ? smooth(sum) : static_cast<double>(sum > 0)};
        }
        return plot;
    }

    Plane plane_;
    std::string table_;
    std::string own_label_; ///< The label column, while the pupil's own table is shown.
    Points points_ = Points::given;
    bool sigmoid_ = false;
};

} // namespace

std::unique_ptr<Lesson> learning_rule_lesson() {
    return std::make_unique<LearningRule>();
}

} // namespace mark1
