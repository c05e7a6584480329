#include "mark1/exhibit/lessons/paced_rule.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {

void PacedRule::restart(const Examples& examples, bool scaled) {
    run_ = RuleRun(examples, scaled);
    line_exists_ = examples.inputs != 2 || line_exists(examples);
    running_ = false;
}

void PacedRule::step() {
    running_ = false;
    run_.step(rate);
}

void PacedRule::toggle_running() {
    running_ = !running_ && run_.inputs().size() > 0 && !run_.converged();
    seconds_run_ = 0;
    corrections_due_ = 1;
}

bool PacedRule::advance(RealTime time) {
    if (!running_) {
        return false;
    }
    constexpr double seconds_to_show_failure = 6;
    constexpr int most_examples_a_frame = 150'000;
    const double seconds = std::chrono::duration<double>(time).count();
    seconds_run_ += seconds;
    corrections_due_ +=
        seconds * (hopeless() ? 4 : 2.5 * std::pow(5, std::clamp(seconds_run_ - 2.5, 0.0, 9.0)));
    for (int left = most_examples_a_frame; corrections_due_ >= 1 && left > 0 && !run_.converged();
         corrections_due_ -= 1) {
        left -= run_.step(rate, left) + 4;
    }
    corrections_due_ = std::min(corrections_due_, 1.0);
    running_ = !run_.converged() && !(hopeless() && seconds_run_ > seconds_to_show_failure);
    return true;
}

void PacedRule::finish() {
    running_ = false;
    toggle_running();
    // What is still unfinished after a minute of its own time goes on in the pupil's sight.
    for (int frame = 0; frame < 240 && advance(std::chrono::milliseconds{250}); ++frame) {
    }
}

Message PacedRule::status() const {
    const auto corrections = decimal(static_cast<double>(run_.corrections()));
    if (run_.converged()) {
        return message("Done: a whole pass with no error. Corrections: {1}", corrections);
    }
    if (run_.going_in_circles()) {
        return message("The same weights again: the rule goes round in circles.");
    }
    return line_exists_ || run_.corrections() == 0
               ? message("Corrections: {1}", corrections)
               : message("No line can part these points, so the rule would never end.");
}

Stage PacedRule::stage(std::vector<Figure> figures, std::vector<Message> arithmetic) {
    return {.figures = std::move(figures),
            .buttons = {{"step", message("One example"), [this] { step(); }},
                        {"run", running_ ? message("Stop") : message("Run"),
                         [this] { toggle_running(); }, running_}},
            .arithmetic = std::move(arithmetic),
            .most_lines = 4};
}

} // namespace mark1
