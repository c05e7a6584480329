#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/plane.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

class LearningRule final : public Lesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        return {
            {message("Now the perceptron finds the line itself. First it needs a training set. "
                     "Touch the plane to add a "
                     "point, and drag one to move it."),
             message("Place three points of each class, so that a line can part them."),
             message("Put A to the left. Then press “Add B”, and go to the right.")},
            {message("The weights start at 0, and w0 is minus the threshold. A right answer "
                     "changes nothing. After an error, "
                     "bipolar: w += rate × target × input. Binary: w += rate × (target − output) × "
                     "input."),
             message("Take one example at a time, until it has made two corrections or is done."),
             message("Press “One example”, and follow the ringed point.")},
            {message("The step function jumps from no to yes. Today's networks often use a smooth "
                     "activation function, such "
                     "as the sigmoid, which also tells how near the line a point was."),
             message("Show the sigmoid, and run until a whole pass is clean."),
             message("Press “Sigmoid”, then “Run”.")},
            {message("Here are the ten fruits. Will the rule find the line that you found? Guess "
                     "how many corrections it "
                     "needs."),
             message("Let the rule sort the fruits."),
             message("Press “Run”. Many different lines will do.")},
            {message("So far the inputs were centred and scaled. Without that, these two points, "
                     "(100; 100) and (150; 150), "
                     "take surprisingly long. Guess first!"),
             message("Run it on the raw numbers."),
             message("Press “Scaled” to switch it off, then “Run”.")},
            {message("The playground. Add, drag and delete points, or load a table. The penguins "
                     "are real: grams against "
                     "millimetres."),
             message("Let the rule tell the two kinds of penguin apart."),
             message("Press “Penguins”, keep “Scaled” on, and press “Run”.")}};
    }

    Stage stage() override {
        const bool editable = step() == place_points || step() == playground;
        Stage stage{.figures = {plane_.plot(editable)}, .arithmetic = plane_.arithmetic()};
        const auto add = [&](const std::vector<Button>& more) {
            stage.buttons.insert(stage.buttons.end(), more.begin(), more.end());
        };
        if (step() != place_points) {
            add(plane_.rule.buttons());
            add({{"restart", message("Zero the weights"), [this] { plane_.restart(); }}});
        }
        if (step() == one_by_one || step() == playground) {
            stage.sliders = {slider("rate", message("Rate"), plane_.rule.rate, 0.1, 2, 0.1)};
            add({{"bipolar", plane_.bipolar ? message("Bipolar") : message("Binary"),
                  [this] { plane_.bipolar = !plane_.bipolar; }}});
        }
        if (step() == sigmoid) {
            stage.figures.emplace_back(activation());
            add({{"sigmoid", message("Sigmoid"), [this] { sigmoid_ = !sigmoid_; }, sigmoid_}});
        }
        if (step() >= raw) {
            add({{"scaled", message("Scaled"), [this] { plane_.set_scaled(!plane_.scaled()); },
                  plane_.scaled()}});
        }
        if (editable) {
            add(tools());
        }
        if (step() == playground) {
            add({table("fruits", message("Fruits")), table("penguins", message("Penguins")),
                 table("and", formula("AND")), table("or", formula("OR")),
                 table("xor", formula("XOR"))});
            stage.open_table = [this](const Path& path) {
                const std::string bytes = read_file(path);
                plane_.load(read_measurements(Table(bytes, path.string()), {.for_a_plane = true}));
                table_.clear();
            };
        }
        return stage;
    }

    [[nodiscard]] bool goal_met() const override {
        const RuleRun& run = plane_.rule.run();
        return std::array{enough_points(),
                          run.corrections() >= 2 || run.converged(),
                          sigmoid_ && run.converged(),
                          run.converged(),
                          run.converged() && !plane_.scaled(),
                          run.converged() && table_ == "penguins"}[step()];
    }

    void solve() override {
        if (step() == place_points) {
            return place_examples();
        }
        if (step() == playground) {
            load("penguins");
        }
        sigmoid_ = true;
        plane_.set_scaled(step() != raw);
        while (step() == one_by_one && !goal_met()) {
            plane_.rule.step();
        }
        if (step() != one_by_one) {
            plane_.rule.finish();
        }
    }

    bool advance(RealTime time) override { return plane_.rule.advance(time); }

private:
    enum : std::uint8_t { place_points, one_by_one, sigmoid, fruits, raw, playground };

    void prepare() override {
        sigmoid_ = false;
        plane_.rule.rate = 1;
        const bool own_points = std::exchange(own_points_, step() <= sigmoid) && enough_points();
        if (step() == fruits) {
            load("fruits");
        } else if (step() == place_points || step() >= raw) {
            clear();
        } else if (!own_points) {
            place_examples();
        }
        if (step() == raw) {
            plane_.place({2, {100, 100, 150, 150}, {false, true}});
        }
        plane_.set_scaled(true);
    }

    [[nodiscard]] bool enough_points() const {
        const auto& classes = plane_.points().second_class;
        return std::ranges::count(classes, true) >= 3 && std::ranges::count(classes, false) >= 3 &&
               !plane_.rule.hopeless();
    }

    void place_examples() {
        clear();
        plane_.place(
            {2,
             {-140, 120, 40, 150, -120, -60, 130, 20, -20, 60, 90, 110, 60, -140, 160, -50},
             {false, true, false, true, false, true, false, true}});
    }

    void clear() {
        plane_.clear();
        table_.clear();
    }

    void load(const std::string& name) {
        plane_.load(bundled_table(name));
        table_ = name;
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
            Plot::Curve& curve = plot.curves.emplace_back(Plot::Curve{{}, Plot::Curve::Pen::other});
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
    bool own_points_ =
        false; ///< The plane holds what the pupil placed, to be kept for the next step.
    bool sigmoid_ = false;
};

} // namespace

std::unique_ptr<Lesson> learning_rule_lesson() {
    return std::make_unique<LearningRule>();
}

} // namespace mark1
