#pragma once

#include "mark1/machine/association_units.hpp"
#include "mark1/support/percent.hpp"

namespace mark1 {

struct FaultRates {
    Percent pulled_units{};
    Percent jammed_motors{};
    Percent dead_photocells{};
    Percent noise{}; ///< The share of the photocells that give the wrong signal at each showing.

    bool operator==(const FaultRates&) const = default;
};

/// What is wrong with the hardware. The seed picks the parts, and a higher rate adds to them.
class Faults {
public:
    Faults() = default;
    Faults(FaultRates rates, int units, std::uint64_t seed);

    /// What the photocells report of a card. The noise differs from one `showing` to the next.
    /// A blank card stays blank.
    [[nodiscard]] Retina sense(const Retina& retina, std::uint64_t showing = 0) const;

    [[nodiscard]] const FaultRates& rates() const { return rates_; }
    [[nodiscard]] bool spoil_cards() const { return rates_.noise || rates_.dead_photocells; }
    [[nodiscard]] bool dead(int cell) const { return dead_.lit(cell); }
    [[nodiscard]] bool pulled(int unit) const { return !pulled_.empty() && fires(pulled_, unit); }
    [[nodiscard]] bool jammed(int unit) const { return !jammed_.empty() && fires(jammed_, unit); }
    /// A bit for each unit, or nothing if all are sound.
    [[nodiscard]] Activity pulled_units() const { return pulled_; }
    [[nodiscard]] Activity jammed_motors() const { return jammed_; }

    bool operator==(const Faults&) const = default;

private:
    FaultRates rates_;
    std::uint64_t seed_ = 0;
    Retina dead_;
    std::vector<std::uint64_t> pulled_;
    std::vector<std::uint64_t> jammed_;
};

/// `count` cells, picked at random, are lit.
Retina random_cells(int count, Random& random);

} // namespace mark1
