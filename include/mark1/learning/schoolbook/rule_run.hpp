#pragma once

#include "mark1/learning/schoolbook/perceptron.hpp"

#include <cstdint>
#include <optional>

namespace mark1 {

/// The perceptron rule as a lesson shows it: one example at a time, in order, from weights of zero.
/// Only a wrong answer changes anything.
class RuleRun {
public:
    struct Update {
        int row;
        Perceptron before;
        bool corrected;
    };

    RuleRun() = default;
    /// With `scaled`, the rule sees centred and scaled inputs.
    RuleRun(const Examples& examples, bool scaled);
    /// From these weights, and with the threshold left where it is.
    RuleRun(Examples examples, Perceptron start);

    /// Takes up to `count` examples, and stops early after a correction or a whole clean pass.
    /// Returns how many it took.
    int step(double rate, int count = 1);

    /// Every example has been right since the last correction.
    [[nodiscard]] bool converged() const {
        return inputs_.size() > 0 && clean_run_ >= inputs_.size();
    }
    /// A pass has ended on the weights that an earlier one did, so the rule will repeat for ever.
    [[nodiscard]] bool going_in_circles() const { return repeated_; }

    [[nodiscard]] const Examples& inputs() const { return inputs_; }
    /// The row that is to be taken next. There must be some.
    [[nodiscard]] int next_row() const { return next_ % inputs_.size(); }
    [[nodiscard]] const Perceptron& perceptron() const { return perceptron_; }
    [[nodiscard]] Perceptron in_raw_units() const {
        return scaling_ ? scaling_->in_raw_units(perceptron_) : perceptron_;
    }
    [[nodiscard]] const std::optional<Scaling>& scaling() const { return scaling_; }
    [[nodiscard]] const std::optional<Update>& last() const { return last_; }
    [[nodiscard]] std::int64_t corrections() const { return corrections_; }

private:
    void end_pass();

    std::optional<Scaling> scaling_;
    Examples inputs_;
    Perceptron perceptron_;
    bool moves_threshold_ = true;
    int next_ = 0;
    int clean_run_ = 0;
    std::int64_t corrections_ = 0;
    std::optional<Update> last_;
    std::vector<Perceptron> first_passes_; ///< The weights at the end of each.
    bool repeated_ = false;
};

} // namespace mark1
