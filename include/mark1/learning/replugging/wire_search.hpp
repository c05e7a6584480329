#pragma once

#include "mark1/learning/replugging/survey.hpp"
#include "mark1/learning/replugging/wire_moves.hpp"

#include <optional>

namespace mark1 {

/// The smallest change to an A-unit.
struct UnitChange {
    std::optional<WireMove> move{};
    int threshold_step = 0;

    [[nodiscard]] AUnit applied_to(AUnit unit) const;
};

/// Finds the best change for each unit of one R-unit, on the cards whose margin it could affect.
///
/// A change is judged by a loss: how far the cards fall short of a comfortable margin. One wire
/// moves a unit's input by one, so only cards near its threshold can change. To look a little
/// further ahead, a unit counts as firing by degrees, over the five inputs round its threshold.
class WireSearch {
public:
    static constexpr int most_wires_of_unit = 40;

    WireSearch(const Learner& learner, const Survey& survey, int r_unit);

    /// Nothing if no change would help.
    [[nodiscard]] std::optional<UnitChange> best_for(int unit, const AUnit& wires, Dial dial,
                                                     const Sockets& sockets) const;
    /// Keeps the margins up to date, for the units that come next.
    void note_change(const AUnit& before, const AUnit& after, Dial dial);

private:
    /// How one card's margin depends on this R-unit's sum.
    struct Stake {
        std::int64_t margin;  ///< Over this R-unit, or its own over the others.
        std::int64_t ceiling; ///< The margin over the other R-units, which this one cannot change.
        int sign;             ///< 1 if a higher sum would help, and otherwise -1.

        [[nodiscard]] std::int64_t loss(std::int64_t rise = 0) const;
    };
    struct Gains;

    static Stake stake_in(int r_unit, const ResponseUnits& r_units,
                          std::span<const std::int64_t> sums, int label);
    [[nodiscard]] std::int64_t scaled(std::int64_t steps) const;
    [[nodiscard]] Gains gains_of(const AUnit& wires, Dial dial) const;

    std::int64_t comfortable_steps_;
    std::int64_t loss_ = 0;
    std::vector<Stake> stakes_;
    std::vector<Retina> retinas_;
    SlicedRetinas sliced_{{}};
};

} // namespace mark1
