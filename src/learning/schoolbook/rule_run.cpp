#include "mark1/learning/schoolbook/rule_run.hpp"

#include <algorithm>

namespace mark1 {

RuleRun::RuleRun(const Examples& examples, bool scaled)
    : scaling_(scaled ? std::optional(Scaling(examples)) : std::nullopt),
      inputs_(scaling_ ? scaling_->applied_to(examples) : examples),
      perceptron_{std::vector<double>(examples.inputs)} {}

RuleRun::RuleRun(Examples examples, Perceptron start)
    : inputs_(std::move(examples)), perceptron_(std::move(start)), moves_threshold_(false) {}

int RuleRun::step(double rate, int count) {
    int taken = 0;
    int row = 0;
    bool wrong = false;
    for (; taken < count && !wrong && inputs_.size() > 0 && !converged(); ++taken) {
        if (next_ == inputs_.size()) {
            end_pass();
        }
        row = next_++;
        wrong = perceptron_.fires(inputs_[row]) != inputs_.second_class[row];
        clean_run_ = wrong ? 0 : clean_run_ + 1;
    }
    if (taken > 0) {
        last_ = Update{row, perceptron_, wrong};
    }
    if (wrong) {
        const double threshold = perceptron_.threshold;
        perceptron_.nudge(inputs_[row], inputs_.second_class[row] ? rate : -rate);
        perceptron_.threshold = moves_threshold_ ? perceptron_.threshold : threshold;
        ++corrections_;
    }
    return taken;
}

void RuleRun::end_pass() {
    constexpr std::size_t passes_kept = 64;
    next_ = 0;
    if (first_passes_.size() < passes_kept && !repeated_) {
        repeated_ = std::ranges::count(first_passes_, perceptron_) > 0;
        first_passes_.push_back(perceptron_);
    }
}

} // namespace mark1
