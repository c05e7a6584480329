#pragma once

#include "mark1/exhibit/console/clock.hpp"
#include "mark1/exhibit/kiosk/prompt.hpp"

namespace mark1 {

/// Asks for the staff's PIN. Its digits are shuffled for each try, so that a bystander learns
/// nothing from where the finger goes.
class PinPad {
public:
    explicit PinPad(std::string pin) : pin_(std::move(pin)) {}

    /// Wrong tries are still counted.
    void start_afresh();
    void advance(RealTime time);
    /// Its keys refer to this, and call `let_in` for the right PIN.
    [[nodiscard]] Prompt prompt(const std::function<void()>& let_in);

private:
    /// Returns whether that completes the right PIN.
    bool enter(char digit);

    std::string pin_;
    std::string typed_;
    std::vector<char> digits_{'1', '2', '3', '4', '5', '6', '7', '8', '9', '0'};
    int wrong_tries_ = 0;
    RealTime locked_{0};
    RealTime age_{0}; ///< Nobody can foretell it, so it seeds the shuffle.
};

} // namespace mark1
