#include "mark1/exhibit/console/undo_history.hpp"

#include <algorithm>

namespace mark1 {

void UndoHistory::remember(const Pad& pad, std::optional<int> request) {
    steps_.push_back({pad.copy_to_keep(), request});
    if (size_of(steps_) > most_steps) {
        steps_.pop_front();
    }
}

void UndoHistory::complete(int request, std::optional<Session> before) {
    const auto step = std::ranges::find(steps_, std::optional(request), &Step::request);
    if (step == steps_.end()) {
        return;
    }
    if (!before) {
        steps_.erase(step);
        return;
    }
    // A deck is large, and can be made again from the cards, which all steps share.
    before->deck.reset();
    step->before = std::move(before);
}

std::optional<UndoHistory::Step> UndoHistory::take_last() {
    if (steps_.empty()) {
        return std::nullopt;
    }
    Step last = std::move(steps_.back());
    steps_.pop_back();
    return last;
}

} // namespace mark1
