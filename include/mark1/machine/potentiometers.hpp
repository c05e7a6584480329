#pragma once

#include "mark1/machine/association_units.hpp"
#include "mark1/support/cache_aligned.hpp"
#include "mark1/support/percent.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace mark1 {

/// Where a wiper stands: 0 at the centre, in sixteenths of a position.
/// The travel and its 11 volts each way are our assumptions.
struct Dial {
    static constexpr int steps_per_position = 16;
    static constexpr int stop_position = 2000;
    static constexpr int stop = stop_position * steps_per_position;
    static constexpr float stop_degrees = 150;
    static constexpr float stop_volts = 11;

    int steps = 0;

    static constexpr Dial at(int position) { return {position * steps_per_position}; }
    /// Of one dial, or of a sum of them.
    static double volts_of(std::int64_t steps) {
        return static_cast<double>(steps) * stop_volts / stop;
    }

    [[nodiscard]] int position() const { return steps / steps_per_position; }
    /// From -1 at one stop to 1 at the other.
    [[nodiscard]] float travel() const { return static_cast<float>(steps) / stop; }

    bool operator==(const Dial&) const = default;
};

/// A row of cards, and the sign that the sum ought to have for each.
struct CardsToCheck {
    std::span<const int> slots; ///< Indexes into `activities` and `signs`.
    const Activities* activities;
    const std::int8_t* signs;
};

/// The first cards of a row whose sums are all that they ought to be.
struct RightStreak {
    int cards = 0;
    bool ended_by_miss = false;   ///< By a card whose sum is not.
    std::int32_t sum_of_miss = 0; ///< That card's.
};

/// The bay of motor-driven potentiometers, one for each A-unit. They are the only weights.
class Potentiometers {
public:
    /// The sum of so many wipers cannot overflow 32 bits.
    static constexpr int most_in_32_bits = 1 << 16;

    /// The vector code that suits this processor. It is picked once, since it runs for every card.
    struct Kernels {
        void (*sum_each)(const std::int16_t*, const std::uint64_t*, std::span<const int>,
                         std::int64_t*);
        RightStreak (*right_streak)(const std::int16_t*, const CardsToCheck&, int, std::int64_t);
        void (*turn)(std::int16_t*, const std::uint64_t*, UnitRange, std::int64_t);
    };

    explicit Potentiometers(int units);

    [[nodiscard]] Dial dial(int unit) const { return {wipers_[unit]}; }
    void set(int unit, Dial dial);

    /// The sum, in steps, of the firing units' wipers.
    [[nodiscard]] std::int64_t sum(Activity activity, UnitRange units) const {
        std::int64_t total = 0;
        sum_each(activity, std::array{units.first, units.last}, &total);
        return total;
    }
    /// The same for each run of units from one of the `bounds` up to the next.
    void sum_each(Activity activity, std::span<const int> bounds, std::int64_t* sums) const {
        kernels_.sum_each(wipers_.data(), activity.data(), bounds, sums);
    }
    /// The cards from the first on whose sums, over the first `units`, reach `lead` in the right
    /// direction. It is `sum` in a tight loop, and gives none past `most_in_32_bits` units.
    [[nodiscard]] RightStreak right_streak(const CardsToCheck& cards, int units,
                                           std::int64_t lead) const {
        return units > most_in_32_bits ? RightStreak{}
                                       : kernels_.right_streak(wipers_.data(), cards, units, lead);
    }
    /// Runs the firing units' motors. A wiper that meets its stop stays there.
    void turn(Activity activity, UnitRange units, std::int64_t steps) {
        kernels_.turn(wipers_.data(), activity.data(), units, steps);
    }
    /// Each dial loses this share of its value. The `round` varies how the losses are rounded, so
    /// that small values decay too.
    void decay(Percent loss, std::uint64_t round);

    bool operator==(const Potentiometers& other) const { return wipers_ == other.wipers_; }

private:
    CacheAligned<std::int16_t> wipers_; ///< With spare ones at the end, for whole vectors to reach.
    Kernels kernels_;
};

} // namespace mark1
