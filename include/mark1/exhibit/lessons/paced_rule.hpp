#pragma once

#include "mark1/exhibit/lessons/stage.hpp"
#include "mark1/learning/schoolbook/rule_run.hpp"
#include "mark1/learning/schoolbook/separability.hpp"

namespace mark1 {

/// The rule, run at a pace that can be followed: slow for the first corrections, then ever faster.
class PacedRule {
public:
    void restart(RuleRun run);
    void step();
    void toggle_running();
    /// Returns whether it is running.
    bool advance(RealTime time);
    /// Runs it to its end, with no waiting.
    void finish();

    [[nodiscard]] const RuleRun& run() const { return run_; }
    [[nodiscard]] bool running() const { return running_; }
    /// Known from the examples' geometry, or from the rule's own repeating; never from a limit on
    /// passes.
    [[nodiscard]] bool hopeless() const {
        return !line_exists_ || (run_.going_in_circles() && !run_.converged());
    }
    [[nodiscard]] Argument corrections() const {
        return decimal(static_cast<double>(run_.corrections()));
    }
    [[nodiscard]] Message status() const;
    /// With its status, and the buttons that run it.
    [[nodiscard]] Stage stage(std::vector<Figure> figures);

    double rate = 1;

private:
    RuleRun run_;
    bool line_exists_ = true;
    bool running_ = false;
    double seconds_run_ = 0;
    double corrections_due_ = 0;
};

} // namespace mark1
