#include "mark1/machine/plugboard.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {

bool AUnit::hears(int cell) const {
    return std::ranges::count(excitatory, cell) + std::ranges::count(inhibitory, cell) > 0;
}

PackedUnits::PackedUnits(std::span<const AUnit> units) {
    const auto add = [&](int number) { numbers_.push_back(static_cast<std::int16_t>(number)); };
    for (const AUnit& unit : units) {
        add(unit.threshold + size_of(unit.inhibitory));
        add(unit.wires() + unit.wires() % 2);
        std::ranges::for_each(unit.excitatory, add);
        std::ranges::for_each(unit.inhibitory, add, dark);
        if (unit.wires() % 2 != 0) {
            add(never_on);
        }
    }
}

Plugboard::Plugboard(std::vector<AUnit> units) {
    PackedUnits packed(units);
    wires_ = std::make_shared<const Wires>(Wires{std::move(units), std::move(packed)});
}

} // namespace mark1
