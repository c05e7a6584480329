#pragma once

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

    bool operator==(const AUnit&) const = default;
};

/// The wires from photocells to A-units. They seldom change, so copies share them.
///
/// Reported of the real machine: 512 A-units, wired from a table of random numbers.
class Plugboard {
public:
    static constexpr int historical_units = 512;
    static constexpr int most_units = 262'144;

    explicit Plugboard(std::vector<AUnit> units);

    [[nodiscard]] std::span<const AUnit> units() const { return *units_; }
    [[nodiscard]] int size() const { return static_cast<int>(units_->size()); }

    /// The same for all copies, and for no other plugboard while it is held.
    [[nodiscard]] std::shared_ptr<const void> identity() const { return units_; }

    bool operator==(const Plugboard& other) const {
        return units_ == other.units_ || *units_ == *other.units_;
    }

private:
    std::shared_ptr<const std::vector<AUnit>> units_;
};

} // namespace mark1
