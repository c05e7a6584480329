#pragma once

#include "mark1/machine/association_units.hpp"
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

    [[nodiscard]] int position() const { return steps / steps_per_position; }
    /// From -1 at one stop to 1 at the other.
    [[nodiscard]] float travel() const { return static_cast<float>(steps) / stop; }

    bool operator==(const Dial&) const = default;
};

/// A row of cards, and the sign that the sum ought to have for each.
struct SignedCards {
    std::span<const int> slots; ///< Their places in the other two.
    const Activities* activities;
    const std::int8_t* signs;
};

/// The first cards of a row whose sums are all that they ought to be.
struct ClearRun {
    int cards = 0;
    bool broken = false;           ///< By a card whose sum is not.
    std::int32_t breaking_sum = 0; ///< That card's.
};

/// The bay of motor-driven potentiometers, one for each A-unit. They are the only weights.
class Potentiometers {
public:
    /// The wipers that one word of activity stands for.
    struct alignas(64) Rack {
        std::array<std::int16_t, units_per_word> wipers{};

        bool operator==(const Rack&) const = default;
    };
    /// The vector code that suits this processor. It is picked once, since it runs for every card.
    struct Kernels {
        std::int32_t (*sum)(const Rack*, const std::uint64_t*, UnitRange);
        ClearRun (*clear_run)(const Rack*, const SignedCards&, UnitRange, std::int64_t);
        void (*turn)(Rack*, const std::uint64_t*, UnitRange, std::int64_t);
    };

    explicit Potentiometers(int units);

    [[nodiscard]] Dial dial(int unit) const {
        return {racks_[unit / units_per_word].wipers[unit % units_per_word]};
    }
    void set(int unit, Dial dial);

    /// The sum, in steps, of the firing units' wipers.
    [[nodiscard]] std::int64_t sum(Activity activity, UnitRange units) const {
        if (units.last - units.first > most_in_32_bits) [[unlikely]] {
            return sum_in_parts(activity, units);
        }
        return kernels_.sum(racks_.data(), activity.data(), units);
    }
    /// The cards from the first on whose sums reach `lead` in the right direction. It is `sum` in a
    /// tight loop, and gives none for so many units that the loop would gain nothing.
    [[nodiscard]] ClearRun clear_run(const SignedCards& cards, UnitRange units,
                                     std::int64_t lead) const {
        return units.last - units.first > most_in_32_bits
                   ? ClearRun{}
                   : kernels_.clear_run(racks_.data(), cards, units, lead);
    }
    /// Runs the firing units' motors. A wiper that meets its stop stays there.
    void turn(Activity activity, UnitRange units, std::int64_t steps) {
        kernels_.turn(racks_.data(), activity.data(), units, steps);
    }
    /// Each dial loses this share of its value. The `round` varies how the losses are rounded, so
    /// that small values decay too.
    void decay(Percent loss, std::uint64_t round);

    bool operator==(const Potentiometers& other) const { return racks_ == other.racks_; }

private:
    static constexpr int most_in_32_bits = 1 << 16;

    [[nodiscard]] std::int64_t sum_in_parts(Activity activity, UnitRange units) const;

    std::vector<Rack> racks_;
    Kernels kernels_;
};

} // namespace mark1
