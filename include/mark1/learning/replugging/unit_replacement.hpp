#pragma once

#include "mark1/learning/learner.hpp"

namespace mark1 {

/// The last few thousand of some cards, in no order.
class RecentCards {
public:
    void add(const Retina& retina) {
        if (retinas_.size() < most) {
            retinas_.emplace_back();
        }
        retinas_[added_++ % most] = retina;
    }
    [[nodiscard]] std::span<const Retina> retinas() const { return retinas_; }

private:
    static constexpr std::size_t most = 4096;

    std::vector<Retina> retinas_;
    std::size_t added_ = 0;
};

/// The cards for which one R-unit's sum ought to have been higher, and lower.
struct Troubles {
    RecentCards too_low;
    RecentCards too_high;
};

/// Wires an eighth of the units anew, another eighth every second pass. Each gets the best of many
/// details copied from the cards that its R-unit had trouble with: the one that best tells the two
/// kinds of trouble apart. Their dials go back to zero. Returns those units.
Steps<std::vector<int>> replace_units(Learner& learner, std::span<const Troubles> troubles,
                                      Threads threads = {});

} // namespace mark1
