#include "mark1/exhibit/kiosk/pin_pad.hpp"

#include "mark1/support/random.hpp"

namespace mark1 {

using namespace std::chrono_literals;

void PinPad::start_afresh() {
    typed_.clear();
    Random(age_.count(), Stream::dealing).shuffle(digits_);
}

void PinPad::advance(RealTime time) {
    age_ += time;
    locked_ = std::max<RealTime>(0s, locked_ - time);
}

bool PinPad::enter(char digit) {
    constexpr int tries = 3;
    typed_ += digit;
    if (typed_.size() < pin_.size()) {
        return false;
    }
    const bool right = typed_ == pin_;
    wrong_tries_ = right ? 0 : (wrong_tries_ + 1) % tries;
    locked_ = !right && wrong_tries_ == 0 ? 60s : 0s;
    start_afresh();
    return right;
}

Prompt PinPad::prompt(const std::function<void()>& let_in) {
    Prompt prompt{Prompt::Layout::pin,
                  locked_ > 0s ? message("Too many tries. Wait a minute.")
                               : message("Staff PIN: {1}", std::string(typed_.size(), '*'))};
    for (const char digit : digits_) {
        const auto press = [this, digit, let_in] {
            if (enter(digit)) {
                let_in();
            }
        };
        prompt.keys.push_back({std::string("digit ") + digit, verbatim(std::string(1, digit)),
                               Pictogram::none, locked_ > 0s ? nullptr : std::function(press)});
    }
    prompt.keys.push_back(
        {"delete", message("Delete"), Pictogram::back,
         typed_.empty() ? nullptr : std::function([this] { typed_.pop_back(); })});
    return prompt;
}

} // namespace mark1
