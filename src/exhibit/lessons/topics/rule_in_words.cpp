#include "mark1/exhibit/lessons/topics/rule_in_words.hpp"

#include "mark1/exhibit/lessons/figures/fruit_figures.hpp"

#include <cmath>

namespace mark1 {

std::vector<LessonStep> RuleInWords::steps() {
    return {
        one_fruit(0,
                  message("Now motors will turn the dials, so that the machine can learn by "
                          "itself. It says lemon when the sum is above 0. This lemon only got −2."),
                  message("The sum was too low, so the motors turned the weights up. Each weight "
                          "grew by its own input, one by 6 and the other by 8. The line has swung "
                          "out of the plot, so for now it calls everything a lemon.")),
        one_fruit(
            1,
            message("Next comes an orange. It gets a sum of 91, so the machine calls it a lemon."),
            message("The sum was too high, so the motors turned the weights down. Each weight "
                    "shrank by its own input, one by 7 and the other by 6. The sum is still a "
                    "little too high, but far less so.")),
        one_fruit(
            2,
            message("Here is another lemon. It gets a sum of 7, so the machine calls it a lemon."),
            message("The answer was right, so nothing moved. That is the whole learning rule: if "
                    "the sum is too low, turn up. If it is too high, turn down. If the answer is "
                    "right, leave the dials alone.")),
        all_fruits()};
}

LessonStep RuleInWords::one_fruit(int row, Message text, Message finding) {
    const auto what_they_did = [this, row] {
        const auto& last = rule_.run().last();
        if (!last || !last->corrected) {
            return 2;
        }
        return fruits_->second_class[row] ? 0 : 1;
    };
    const auto run_motors = [this] {
        if (!std::exchange(motors_started_, true)) {
            rule_.step();
            turn_left_ = 1;
        }
    };
    return {.text = std::move(text),
            .bet = Bet{message("What should the motors do to the weights?"),
                       {message("Turn them up"), message("Turn them down"), message("Leave them")},
                       what_they_did},
            .goal = message("Let the motors do their work, and watch the dials."),
            .hint = message("Press “Start the motors”."),
            .finding = std::move(finding),
            .set_up = [this, row] { begin_at(row); },
            .stage =
                [this, row, run_motors] {
                    Stage stage = stage_showing(row);
                    stage.buttons = {
                        {"motors", message("Start the motors"), run_motors, !motors_started_}};
                    return stage;
                },
            .goal_met = [this] { return motors_started_ && turn_left_ == 0; },
            .solve = run_motors};
}

LessonStep RuleInWords::all_fruits() {
    return {.text = message("We start again from the first weights. This time the machine goes "
                            "through the six fruits again and again, and follows the rule each "
                            "time. One turn of the motors is called a correction."),
            .bet = Bet{message("How many corrections will it need to get all six right?"),
                       {message("Fewer than 5"), message("From 5 to 50"),
                        message("It will never finish")},
                       [this] { return rule_.run().corrections() < 5 ? 0 : 1; }},
            .goal = message("Let it train until it gets all six right."),
            .hint = message("Press “Run”, and watch the line swing."),
            .finding =
                [this] {
                    return message("It took {1} corrections. Nobody told it that lemons are "
                                   "narrow. It found that out from its mistakes. If any straight "
                                   "line can sort the examples, this rule will always find one.",
                                   rule_.corrections());
                },
            .set_up = [this] { begin_at(0); },
            .stage = [this] { return rule_.stage(stage_showing(rule_.run().next_row()).figures); },
            .goal_met = [this] { return rule_.run().converged(); },
            .solve = [this] { rule_.finish(); }};
}

void RuleInWords::begin_at(int row) {
    rule_.restart({*fruits_, Perceptron{{1, -1}}});
    for (int earlier = 0; earlier < row; ++earlier) {
        rule_.step();
    }
    motors_started_ = false;
    turn_left_ = 0;
}

bool RuleInWords::advance(RealTime time) {
    constexpr std::chrono::duration<double> length_of_turn{2};
    const bool turning = turn_left_ > 0;
    turn_left_ = std::max(0.0, turn_left_ - time / length_of_turn);
    return rule_.advance(time) || turning;
}

Perceptron RuleInWords::dials_now() const {
    Perceptron now = rule_.run().perceptron();
    if (const auto& last = rule_.run().last()) {
        for (std::size_t dial = 0; dial < now.weights.size(); ++dial) {
            now.weights[dial] =
                std::round(std::lerp(now.weights[dial], last->before.weights[dial], turn_left_));
        }
    }
    return now;
}

Stage RuleInWords::stage_showing(int row) const {
    const Perceptron now = dials_now();
    PerceptronDiagram diagram = fruit_diagram(now, *fruits_, row, 16);
    diagram.motors_running = rule_.running() || now != rule_.run().perceptron();
    Plot plot = fruit_plot(fruits_);
    plot.divide_by(now);
    plot.ringed = plot.spot_of(row);
    return {.figures = {diagram, plot}};
}

} // namespace mark1
