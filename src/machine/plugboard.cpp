#include "mark1/machine/plugboard.hpp"

#include <algorithm>

namespace mark1 {

bool AUnit::hears(int cell) const {
    return std::ranges::count(excitatory, cell) + std::ranges::count(inhibitory, cell) > 0;
}

Plugboard::Plugboard(std::vector<AUnit> units)
    : units_(std::make_shared<const std::vector<AUnit>>(std::move(units))) {}

} // namespace mark1
