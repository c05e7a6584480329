#pragma once

#include "mark1/machine/plugboard.hpp"

#include <algorithm>
#include <array>

namespace mark1 {

/// How many wires each photocell has, and has room for.
class Sockets {
public:
    static constexpr int per_cell = 40; ///< Reported; for every 512 units.

    /// Of an empty plugboard for so many units.
    explicit Sockets(int units)
        : each_(per_cell * std::max(units, Plugboard::historical_units) /
                Plugboard::historical_units) {}
    explicit Sockets(const Plugboard& plugboard) : Sockets(plugboard.size()) {
        for (const AUnit& unit : plugboard.units()) {
            plug(unit);
        }
    }

    [[nodiscard]] int each() const { return each_; }
    [[nodiscard]] int taken(int cell) const { return taken_[cell]; }
    [[nodiscard]] bool any_free(int cell) const { return taken_[cell] < each_; }
    [[nodiscard]] bool have_room_for(const AUnit& unit) const {
        const auto free = [&](int cell) { return any_free(cell); };
        return std::ranges::all_of(unit.excitatory, free) &&
               std::ranges::all_of(unit.inhibitory, free);
    }

    void plug(const AUnit& unit) { take(unit, 1); }
    void pull(const AUnit& unit) { take(unit, -1); }

private:
    void take(const AUnit& unit, int sockets) {
        for (const auto* bundle : {&unit.excitatory, &unit.inhibitory}) {
            for (const int cell : *bundle) {
                taken_[cell] += sockets;
            }
        }
    }

    int each_;
    std::array<int, Retina::cells> taken_{};
};

} // namespace mark1
