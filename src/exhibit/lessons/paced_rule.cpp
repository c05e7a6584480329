#include "mark1/exhibit/lessons/paced_rule.hpp"

#include "mark1/learning/schoolbook/separability.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {

void PacedRule::restart(RuleRun run) {
    run_ = std::move(run);
    line_exists_ = run_.inputs().inputs != 2 || line_exists(run_.inputs());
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
    constexpr double seconds_to_show_failure = 4;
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
    if (run_.converged()) {
        return message("It gets every example right. Corrections: {1}", corrections());
    }
    if (run_.going_in_circles()) {
        return message("The dials keep repeating themselves. No straight line can sort these.");
    }
    return line_exists_ || run_.corrections() == 0
               ? message("Corrections so far: {1}", corrections())
               : message("No straight line can sort these, so it would never finish.");
}

Stage PacedRule::stage(std::vector<Figure> figures) {
    return {.figures = std::move(figures),
            .buttons = {{"run", running_ ? message("Stop") : message("Run"),
                         [this] { toggle_running(); }, running_},
                        {"step", message("One example"), [this] { step(); }}},
            .reading = {status()}};
}

} // namespace mark1
