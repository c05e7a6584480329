#include "mark1/exhibit/lessons/figures/fruit_figures.hpp"
#include "mark1/exhibit/lessons/figures/movable_line.hpp"
#include "mark1/exhibit/lessons/figures/plane.hpp"
#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"

namespace mark1 {
namespace {

class Fruit final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {height_alone(), tilt_the_line(), turn_the_dials(), see_the_sums(), k_and_m()};
    }

private:
    static Perceptron sorting_line() { return {{-1, 1}, 0.5}; }
    static Perceptron flat_line() { return {{0, 1}, 7}; }

    LessonStep height_alone() {
        return {
            .text = message("The plot places each fruit by its width and its height. The machine "
                            "says lemon above the line, and orange below it. A cross marks each "
                            "fruit that it gets wrong."),
            .bet = Bet{message("Can it sort all ten by their height alone?"),
                       {message("Yes"), message("No")},
                       1,
                       [this] { return Stage{.figures = {basket()}}; },
                       message("A machine is to sort lemons from oranges. It cannot see colours. "
                               "It can only measure how wide and how high each fruit is.")},
            .goal = message("Drag the line up and down, past all the fruits, and watch the score."),
            .hint = message("Drag the line to the top of the plot, and then to the bottom."),
            .finding = message(
                "No flat line gets more than 5 of 10. The tallest orange is taller than every "
                "lemon, so height is not enough. The machine has to use the width too."),
            .set_up = [this] { show(flat_line(), lemon); },
            .stage = [this] { return dragging_stage(false); },
            .goal_met = [this] { return has_passed_all(); },
            .solve = [this] { been_above_ = been_below_ = true; }};
    }

    LessonStep tilt_the_line() {
        return {.text = message("A line that leans takes both the width and the height into "
                                "account. Drag one of the round handles to tilt the line."),
                .goal = message("Get all the lemons above the line, and all the oranges below it."),
                .hint = message("Drag the left handle to just below the smallest lemon, and the "
                                "right one to just above the largest orange."),
                .finding = message("Lemons are taller than they are wide, and your line makes use "
                                   "of that. The line where the answer changes is called the "
                                   "decision boundary. Many different lines would do."),
                .set_up = [this] { show(flat_line(), lemon); },
                .stage = [this] { return dragging_stage(true); },
                .goal_met = [this] { return all_sorted(); },
                .solve = [this] { show(sorting_line(), lemon); }};
    }

    LessonStep turn_the_dials() {
        return {
            .text = message(
                "The line is really a perceptron. It multiplies the width and the height by their "
                "weights, and adds them. If the sum is above the threshold, it says lemon."),
            .bet = Bet{message("Lemons are narrow. What weight should the width get?"),
                       {message("Above zero"), message("Zero"), message("Below zero")},
                       2},
            .goal = message(
                "Turn the width dial, and then move the threshold, until all ten are sorted."),
            .hint = message("Set “Width dial” to −1, and “Threshold” to 0.5."),
            .finding = message("Height speaks for a lemon, and width speaks against it. The "
                               "weights tilt the line, and the threshold slides it up and down."),
            .set_up = [this] { show(flat_line(), lemon); },
            .stage = [this] { return dials_stage(); },
            .goal_met = [this] { return all_sorted(); },
            .solve = [this] { show(sorting_line(), lemon); }};
    }

    LessonStep see_the_sums() {
        return {
            .text = message("With the weights −1 and +1, the machine works out height minus width. "
                            "This lemon gets 1.5, which is above the threshold of 0.5."),
            .bet = Bet{message("An orange is 8 cm wide and 7.6 cm high. What will it get?"),
                       {message("−0.4"), message("0.4"), message("15.6")},
                       0},
            .goal = message("In the plot, touch the orange that is 8 cm wide and 7.6 cm high."),
            .hint = message("It is the second largest orange. Go right to 8, and then up to 7.6."),
            .finding = message(
                "Its sum is −0.4, which is not above 0.5, so the machine says orange. The machine "
                "has never seen a fruit, and does not know what one is. It only does this sum."),
            .set_up = [this] { show(sorting_line(), lemon); },
            .stage = [this] { return touching_stage(); },
            .goal_met = [this] { return picked_ == orange; },
            .solve = [this] { picked_ = orange; }};
    }

    LessonStep k_and_m() {
        return {.text = message("Call the width x and the height y. A straight line can be written "
                                "y = kx + m, where k is its slope and m is where it meets the y "
                                "axis. If you change k and m, the dials follow."),
                .goal = message("Sort all ten fruits by setting k and m."),
                .hint = message("Set “k” to 1, and “m” to 0.5."),
                .finding =
                    message("The formula and the dials describe the same line. To get k, divide "
                            "the width's weight by the height's weight, and change the sign. To "
                            "get m, divide the threshold by the height's weight."),
                .goes_further = true,
                .set_up = [this] { show(flat_line(), lemon); },
                .stage = [this] { return formula_stage(); },
                .goal_met = [this] { return all_sorted(); },
                .solve = [this] { show(sorting_line(), lemon); }};
    }

    void show(Perceptron line, int fruit) {
        fruits_ = std::make_shared<const Examples>(bundled_table("fruits").examples);
        line_.perceptron = std::move(line);
        picked_ = fruit;
        been_above_ = been_below_ = false;
    }

    [[nodiscard]] int sorted() const { return fruits_->right_under(line_.perceptron); }
    [[nodiscard]] bool all_sorted() const { return sorted() == fruits_->size(); }
    [[nodiscard]] Message score() const {
        return message("Sorted right: {1} of {2}", sorted(), fruits_->size());
    }

    bool has_passed_all() {
        int called_lemons = 0;
        for (int row = 0; row < fruits_->size(); ++row) {
            called_lemons += line_.perceptron.fires((*fruits_)[row]) ? 1 : 0;
        }
        been_above_ = been_above_ || called_lemons == 0;
        been_below_ = been_below_ || called_lemons == fruits_->size();
        return been_above_ && been_below_;
    }

    [[nodiscard]] Gallery basket(bool marked = false) const {
        Gallery gallery{message("Ten fruits (we made up eight of them)")};
        for (int row = 0; row < fruits_->size(); ++row) {
            const bool right =
                line_.perceptron.fires((*fruits_)[row]) == fruits_->second_class[row];
            gallery.items.push_back({Illustration(fruit_in(*fruits_, row)),
                                     {},
                                     marked ? verdict_of(right) : Verdict::none});
        }
        return gallery;
    }

    Stage dragging_stage(bool with_handles) {
        Plot plot = fruit_plot(fruits_);
        line_.add_to(plot, with_handles);
        return {.figures = {basket(true), plot}, .reading = {score()}};
    }

    [[nodiscard]] PerceptronDiagram diagram() const {
        return fruit_diagram(line_.perceptron, *fruits_, picked_, 2);
    }

    Stage touching_stage() {
        Plot plot = fruit_plot(fruits_);
        plot.divide_by(line_.perceptron);
        plot.ringed = plot.spot_of(picked_);
        plot.press = [this, shown = plot](Plot::Spot spot) {
            picked_ = shown.point_near(spot).value_or(picked_);
        };
        return {.figures = {diagram(), plot}};
    }

    Stage dials_stage(double lowest = 3) {
        Perceptron& line = line_.perceptron;
        Plot plot = fruit_plot(fruits_, lowest);
        line_.add_to(plot);
        Stage stage{
            .sliders = {slider("width", message("Width dial"), line.weights[0], -2, 2, 0.1),
                        slider("height", message("Height dial"), line.weights[1], -2, 2, 0.1),
                        slider("threshold", message("Threshold"), line.threshold, -10, 10, 0.5)},
            .reading = {score()}};
        PerceptronDiagram dials = diagram();
        dials.turn = turning(stage.sliders);
        stage.figures = {dials, plot};
        return stage;
    }

    Stage formula_stage() {
        Stage stage = dials_stage(0);
        Perceptron& line = line_.perceptron;
        // With no weight on the height the line is upright, and has no k or m.
        const bool upright = line.weights[1] == 0;
        const double per = upright ? 1 : line.weights[1];
        // In place, since the other sliders refer to these.
        const auto reshape = [&line, per](double k, double m) {
            line.weights[0] = -k * per;
            line.weights[1] = per;
            line.threshold = m * per;
        };
        const double k = -line.weights[0] / per;
        const double m = line.threshold / per;
        stage.sliders.insert(
            stage.sliders.begin(),
            {{"k", formula("k"), k, -2, 3, 0.1, [=](double wanted) { reshape(wanted, m); }},
             // TRANSLATORS: the letter that your schools use for where a line meets the y axis.
             {"m", message("m"), m, -8, 8, 0.1, [=](double wanted) { reshape(k, wanted); }}});
        stage.reading = {upright ? message("An upright line has no k or m.")
                                 : message("y = {1}x + {2} sorts {3} of {4} right.", decimal(k),
                                           factor(m), sorted(), fruits_->size())};
        return stage;
    }

    // The rows of the two that were measured.
    static constexpr int lemon = 0;
    static constexpr int orange = 1;

    std::shared_ptr<const Examples> fruits_;
    MovableLine line_;
    int picked_ = 0;
    bool been_above_ = false;
    bool been_below_ = false;
};

} // namespace

std::unique_ptr<Lesson> fruit_lesson() {
    return std::make_unique<Fruit>();
}

} // namespace mark1
