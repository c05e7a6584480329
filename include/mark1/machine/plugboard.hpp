#pragma once

#include "mark1/machine/retina.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace mark1 {

/// One A-unit's place on the plugboard. It fires when its lit excitatory photocells outnumber
/// its lit inhibitory ones by `threshold` or more.
struct AUnit {
    static constexpr int most_wires = 400; ///< Of each kind.

    std::vector<int> excitatory;
    std::vector<int> inhibitory;
    int threshold = 1;

    [[nodiscard]] bool hears(int cell) const;
    [[nodiscard]] int wires() const {
        return static_cast<int>(excitatory.size() + inhibitory.size());
    }

    bool operator==(const AUnit&) const = default;
};

/// A-units in one run of memory, for a sweep over many. An inhibitory wire is taken as an input
/// that is on when its cell is dark, so a unit only has to count the inputs that are on.
class PackedUnits {
public:
    /// An input is a cell's number, or one of these two.
    static constexpr int dark(int cell) { return Retina::cells + cell; }
    static constexpr int never_on =
        2 * Retina::cells; ///< Makes the number of a unit's inputs even.
    static constexpr int inputs = never_on + 1;

    struct Unit {
        int needed;
        std::span<const std::int16_t> inputs;
    };

    class Reader {
    public:
        explicit Reader(const PackedUnits& units) : rest_(units.numbers_) {}

        [[nodiscard]] bool done() const { return rest_.empty(); }
        Unit next() {
            const Unit unit{rest_[0], rest_.subspan(2, rest_[1])};
            rest_ = rest_.subspan(2 + unit.inputs.size());
            return unit;
        }

    private:
        std::span<const std::int16_t> rest_;
    };

    explicit PackedUnits(std::span<const AUnit> units);

private:
    std::vector<std::int16_t> numbers_; ///< For each unit: `needed`, how many inputs, and those.
};

/// The wires from photocells to A-units. They seldom change, so copies share them.
///
/// Reported of the real machine: 512 A-units, wired from a table of random numbers.
class Plugboard {
public:
    static constexpr int historical_units = 512;
    static constexpr int most_units = 262'144;

    explicit Plugboard(std::vector<AUnit> units);

    [[nodiscard]] std::span<const AUnit> units() const { return wires_->units; }
    [[nodiscard]] const PackedUnits& packed() const { return wires_->packed; }
    [[nodiscard]] int size() const { return static_cast<int>(wires_->units.size()); }

    /// The same for all copies, and for no other plugboard while it is held.
    [[nodiscard]] std::shared_ptr<const void> identity() const { return wires_; }

    bool operator==(const Plugboard& other) const {
        return wires_ == other.wires_ || wires_->units == other.wires_->units;
    }

private:
    struct Wires {
        std::vector<AUnit> units;
        PackedUnits packed;
    };

    std::shared_ptr<const Wires> wires_;
};

} // namespace mark1
