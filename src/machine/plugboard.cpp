#include "mark1/machine/plugboard.hpp"

#include "mark1/machine/retina.hpp"
#include "mark1/support/random.hpp"

#include <algorithm>

namespace mark1 {
namespace {

// A unit gets one bundle of excitatory wires and one of inhibitory wires, near each other.
// That makes it notice an edge, and stay silent on a blank or fully lit card.
constexpr int wires_per_bundle = 3;
constexpr int bundle_reach = 1;
constexpr int patch_reach = 5;

struct Spot {
    int column;
    int row;
};

class Electrician {
public:
    Electrician(int units, std::uint64_t seed)
        : random_(seed, Stream::wiring),
          free_sockets_(Retina::cells, Plugboard::sockets_per_cell *
                                           std::max(units, Plugboard::historical_units) /
                                           Plugboard::historical_units) {}

    AUnit wire_unit() {
        constexpr int margin = 2;
        const Spot patch{random_.between(margin, Retina::side - 1 - margin),
                         random_.between(margin, Retina::side - 1 - margin)};
        AUnit unit;
        plug_bundle(unit, unit.excitatory, near(patch, patch_reach));
        plug_bundle(unit, unit.inhibitory, near(patch, patch_reach));
        return unit;
    }

private:
    Spot near(Spot centre, int reach) {
        for (;;) {
            const Spot spot{centre.column + random_.between(-reach, reach),
                            centre.row + random_.between(-reach, reach)};
            if (Retina::holds(spot.column, spot.row)) {
                return spot;
            }
        }
    }

    void plug_bundle(const AUnit& unit, std::vector<int>& bundle, Spot centre) {
        // Reaching further after many misses gets out of a corner whose sockets are all taken.
        for (int tries = 0; size_of(bundle) < wires_per_bundle; ++tries) {
            const Spot spot = near(centre, bundle_reach + tries / 64);
            const int cell = spot.row * Retina::side + spot.column;
            if (free_sockets_[cell] > 0 && !unit.hears(cell)) {
                --free_sockets_[cell];
                bundle.push_back(cell);
            }
        }
        std::ranges::sort(bundle);
    }

    Random random_;
    std::vector<int> free_sockets_;
};

} // namespace

bool AUnit::hears(int cell) const {
    return std::ranges::count(excitatory, cell) + std::ranges::count(inhibitory, cell) > 0;
}

Plugboard::Plugboard(std::vector<AUnit> units)
    : units_(std::make_shared<const std::vector<AUnit>>(std::move(units))) {}

Plugboard Plugboard::random(int units, std::uint64_t seed) {
    Electrician electrician(units, seed);
    std::vector<AUnit> wired(units);
    std::ranges::generate(wired, [&] { return electrician.wire_unit(); });
    return Plugboard(std::move(wired));
}

Plugboard Plugboard::direct(int r_units) {
    std::vector<AUnit> wired(Retina::cells);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        wired[cell].excitatory = {cell};
    }
    std::ranges::stable_sort(wired, {}, [&](const AUnit& unit) {
        const int cell = unit.excitatory.front();
        return (cell % Retina::side + (r_units / 3 + 1) * (cell / Retina::side)) % r_units;
    });
    return Plugboard(std::move(wired));
}

} // namespace mark1
